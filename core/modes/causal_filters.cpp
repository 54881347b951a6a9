#include "core/modes/causal_filters.h"

#include <Eigen/Cholesky>

namespace plumbline {
namespace {

constexpr Index forecastLength = 128;
constexpr Index forecastOrder = 30;

/// The sums of products of each run of `forecastOrder + 1` first differences, pooled over the channels.
Matrix differenceMoments(const MatrixView& signal) {
    Matrix moments = Matrix::Zero(forecastOrder + 1, forecastOrder + 1);
    const Index runs = signal.rows() - 1 - forecastOrder;
    Matrix lagged(runs, forecastOrder + 1);
    for (const auto& channel : signal.colwise()) {
        for (Index lag = 0; lag <= forecastOrder; ++lag) {
            lagged.col(lag) = channel.segment(lag + 1, runs) - channel.segment(lag, runs);
        }
        moments.noalias() += lagged.transpose() * lagged;
    }
    return moments;
}

/// Column i is the window that holds a unit at sample i, followed by its forecast.
Matrix extendedImpulses(const Matrix& moments, double ridge) {
    Matrix gram = moments.topLeftCorner(forecastOrder, forecastOrder);
    gram.diagonal().array() += ridge * gram.diagonal().mean();
    const Vector weights = gram.ldlt().solve(moments.col(forecastOrder).head(forecastOrder));

    Matrix extended = Matrix::Identity(causalFilterLength + forecastLength, causalFilterLength);
    for (Index row = causalFilterLength; row < extended.rows(); ++row) {
        const Matrix differences = extended.middleRows(row - forecastOrder, forecastOrder) -
                                   extended.middleRows(row - forecastOrder - 1, forecastOrder);
        extended.row(row) = extended.row(row - 1) + weights.transpose() * differences;
    }
    return extended;
}

/// Least squares on a short record can give a forecast that explodes. More ridge tames it.
Matrix stableExtension(const MatrixView& calibration) {
    constexpr double largestWeight = forecastLength; // What carrying on the last difference comes to.
    const Matrix moments = differenceMoments(calibration);
    double ridge = 1e-4;
    Matrix extended = extendedImpulses(moments, ridge);
    while (extended.cwiseAbs().maxCoeff() > largestWeight) {
        ridge *= 10;
        extended = extendedImpulses(moments, ridge);
    }
    return extended;
}

} // namespace

ModeSet causalFilters(const MatrixView& calibration, const std::vector<ModeBand>& bands, double alpha) {
    const Matrix impulses = stableExtension(calibration);
    ModeSet set = splitByBands(impulses, settledBands(bands, alpha, impulses.rows()));
    const auto keepNewestSample = [](Matrix& responses) {
        responses = responses.row(causalFilterLength - 1).transpose().eval();
    };
    std::ranges::for_each(set.modes, keepNewestSample);
    keepNewestSample(set.remainder);
    return set;
}

} // namespace plumbline
