#pragma once

#include "core/base/numbers.h"
#include "core/base/progress.h"

#include <optional>

/// Dynamic time warping: the distance between two series when either may be slowed to match the other.
///
///     D(i, j) = (xᵢ − yⱼ)² + min(D(i−1, j), D(i, j−1), D(i−1, j−1)),   dtw = √D(end)
///
/// Each cell waits for the one before it, so one pair cannot fill a vector unit. Pairs therefore go side by
/// side, one in each SIMD lane: ask for many at once. Series must have no gaps.
namespace plumbline {

struct SeriesPair {
    std::span<const double> x;
    std::span<const double> y;
};

/// D(end) for each pair. Every x has one length, and so has every y. A band limits |i − j|.
std::vector<double> squaredDtw(std::span<const SeriesPair> pairs, const Progress& progress,
                               std::optional<Index> band = {});

/// The distance between each two columns.
Matrix dtwMatrix(const MatrixView& series, const Progress& progress);

/// A floor under D(end) that costs one pass: a sample beyond the other series' range pays at least the
/// excess.
double squaredDtwFloor(const VectorView& x, const VectorView& y);

} // namespace plumbline
