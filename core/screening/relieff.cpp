#include "core/screening/relieff.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numeric>

namespace plumbline {
namespace {

constexpr Index neighbourCount = 10;
constexpr double rankWidth = 50;

Matrix dividedByRange(Matrix values) {
    for (auto column : values.colwise()) {
        if (const double range = column.maxCoeff() - column.minCoeff(); range > 0) {
            column /= range;
        }
    }
    return values;
}

/// Nearest first, with ties going to the lower row.
std::vector<Index> nearestRows(const Matrix& factors, Index row, Index count) {
    Eigen::ArrayXd distances = Eigen::ArrayXd::Zero(factors.rows());
    for (const auto& factor : factors.colwise()) {
        distances += (factor.array() - factor[row]).abs();
    }
    std::vector<Index> nearest;
    const auto distanceTo = [&](Index other) { return distances[other]; };
    for (Index other = 0; other < distances.size(); ++other) {
        if (other != row && (std::ssize(nearest) < count || distances[other] < distances[nearest.back()])) {
            nearest.insert(std::ranges::upper_bound(nearest, distances[other], {}, distanceTo), other);
            nearest.resize(std::min(std::ssize(nearest), count));
        }
    }
    return nearest;
}

Vector reliefWeights(const Matrix& factors, const Vector& y, const Progress& progress) {
    const Index n = y.size();
    const Index count = std::min(neighbourCount, n - 1);
    std::vector<std::vector<Index>> nearest(n);
    parallelFor(n, [&](Index row) {
        nearest[row] = nearestRows(factors, row, count);
        progress.advance(1.0 / n);
    });

    Eigen::ArrayXd byRank = (-(Eigen::ArrayXd::LinSpaced(count, 1, count) / rankWidth).square()).exp();
    byRank /= byRank.sum();
    double targetDiffers = 0;
    Vector factorDiffers = Vector::Zero(factors.cols());
    Vector bothDiffer = Vector::Zero(factors.cols());
    for (Index row = 0; row < n; ++row) {
        for (Index rank = 0; rank < count; ++rank) {
            const Index other = nearest[row][rank];
            const double step = std::abs(y[row] - y[other]);
            const Vector steps = byRank[rank] * (factors.row(row) - factors.row(other)).cwiseAbs();
            targetDiffers += byRank[rank] * step;
            factorDiffers += steps;
            bothDiffer += step * steps;
        }
    }
    const auto given = [](const Vector& sum, double total) {
        return Vector(sum * (total > 0 ? 1 / total : 0));
    };
    return given(bothDiffer, targetDiffers) - given(factorDiffers - bothDiffer, n - targetDiffers);
}

} // namespace

Ranking rankByRelieff(const MatrixView& factors, const VectorView& y, const Progress& progress) {
    const Vector weights = reliefWeights(dividedByRange(factors), dividedByRange(y), progress);
    const Vector ranges = factors.colwise().maxCoeff() - factors.colwise().minCoeff();
    Ranking ranking{std::vector<Index>(factors.cols())};
    std::iota(ranking.order.begin(), ranking.order.end(), 0);
    std::ranges::stable_sort(ranking.order, std::greater(),
                             [&](Index column) { return std::pair(ranges[column] > 0, weights[column]); });
    ranking.relevance = toStdVector(weights(ranking.order));
    return ranking;
}

} // namespace plumbline
