#pragma once

#include <utility>
#include <vector>

namespace plumbline {

/// x and y.
using Corner = std::pair<double, double>;

/// The lower side of the convex hull, from left to right.
std::vector<Corner> lowerHull(std::vector<Corner> corners);
/// Anticlockwise.
std::vector<Corner> convexHull(const std::vector<Corner>& corners);
/// A corner on the edge is inside.
bool isInsideHull(const std::vector<Corner>& hull, Corner corner);

} // namespace plumbline
