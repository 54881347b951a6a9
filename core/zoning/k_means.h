#pragma once

#include "core/base/numbers.h"
#include "core/base/progress.h"
#include "core/base/seed.h"

namespace plumbline {

struct Clustering {
    std::vector<int> labels; ///< Each series' cluster, numbered from 0 in order of first appearance.
    double error = 0;        ///< The sum of squared distances to the centres.
};

/// k-means of the columns under the DTW distance, once for each k in `counts` (1 to the number of columns).
///
/// A centre is the arithmetic mean of its members, as in the arch-dam paper. That mean does not minimise the
/// DTW error, so an iteration can make things worse: the result is the best iterate of 10 k-means++ starts of
/// at most 50 iterations each. An empty cluster is refilled with the series farthest from its centre.
/// The result for one k does not depend on which others are asked for.
std::vector<Clustering> dtwKMeans(const MatrixView& series, std::span<const int> counts, Seed seed,
                                  const Progress& progress);

/// Given the errors for k = 1, 2, …, the k that lies farthest below the chord from the first to the last.
int elbowOf(std::span<const double> errors);

} // namespace plumbline
