#include "core/figures/hull.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Positive if the way from a through b to c turns left.
double turn(Corner a, Corner b, Corner c) {
    return ((b.first - a.first) * (c.second - a.second)) - ((b.second - a.second) * (c.first - a.first));
}

/// Andrew's monotone chain, through corners that are in order.
std::vector<Corner> chainThrough(const std::vector<Corner>& corners) {
    std::vector<Corner> chain;
    for (const Corner& next : corners) {
        while (chain.size() >= 2 && turn(chain[chain.size() - 2], chain.back(), next) <= 0) {
            chain.pop_back();
        }
        chain.push_back(next);
    }
    return chain;
}

} // namespace

std::vector<Corner> lowerHull(std::vector<Corner> corners) {
    std::ranges::sort(corners);
    return chainThrough(corners);
}

std::vector<Corner> convexHull(const std::vector<Corner>& corners) {
    std::vector<Corner> backwards = corners;
    std::ranges::sort(backwards, std::greater());
    std::vector<Corner> hull = lowerHull(corners);
    if (const std::vector<Corner> upper = chainThrough(backwards); upper.size() > 2) {
        hull.insert(hull.end(), upper.begin() + 1, upper.end() - 1);
    }
    return hull;
}

bool isInsideHull(const std::vector<Corner>& hull, Corner corner) {
    for (std::size_t i = 0; i < hull.size(); ++i) {
        if (turn(hull[i], hull[(i + 1) % hull.size()], corner) < 0) {
            return false;
        }
    }
    return hull.size() > 2;
}

} // namespace plumbline
