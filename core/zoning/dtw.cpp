#include "core/zoning/dtw.h"

#include "core/base/parallel.h"
#include "core/zoning/dtw_lanes.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

std::vector<double> squaredDtw(std::span<const SeriesPair> pairs, const Progress& progress,
                               std::optional<Index> band) {
    constexpr Index batch = 8; // The most lanes that a processor has.
    const Index count = std::ssize(pairs);
    std::vector<double> squares(count);
    parallelFor((count + batch - 1) / batch, [&](Index index) {
        const Index first = index * batch;
        const Index size = std::min(batch, count - first);
        warpInLanes(pairs.subspan(first, size), band, std::span(squares).subspan(first, size));
        progress.advance(static_cast<double>(size) / count);
    });
    return squares;
}

Matrix dtwMatrix(const MatrixView& series, const Progress& progress) {
    const auto column = [&](Index index) { return std::span(series.col(index).data(), series.rows()); };
    std::vector<SeriesPair> pairs;
    for (Index j = 0; j < series.cols(); ++j) {
        for (Index i = 0; i < j; ++i) {
            pairs.push_back({column(i), column(j)});
        }
    }
    const std::vector<double> squares = squaredDtw(pairs, progress);
    Matrix distances = Matrix::Zero(series.cols(), series.cols());
    auto square = squares.begin();
    for (Index j = 0; j < series.cols(); ++j) {
        for (Index i = 0; i < j; ++i) {
            distances(i, j) = distances(j, i) = std::sqrt(*square++);
        }
    }
    return distances;
}

double squaredDtwFloor(const VectorView& x, const VectorView& y) {
    const auto excess = [](const VectorView& series, double low, double high) {
        return (series - series.cwiseMax(low).cwiseMin(high)).squaredNorm();
    };
    const double lowX = x.minCoeff();
    const double highX = x.maxCoeff();
    const double lowY = y.minCoeff();
    const double highY = y.maxCoeff();
    const double ofX = excess(x, lowY, highY);
    const double ofY = excess(y, lowX, highX);
    // Where the ranges overlap, a step that joins two excesses spans both, so they add.
    return lowX <= highY && lowY <= highX ? ofX + ofY : std::max(ofX, ofY);
}

} // namespace plumbline
