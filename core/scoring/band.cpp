#include "core/scoring/band.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

/// The size within which 95% of the weight lies.
double tailOf(const VectorView& errors, const VectorView& weights) {
    std::vector<std::pair<double, double>> sizes(errors.size());
    for (Index i = 0; i < errors.size(); ++i) {
        sizes[i] = {std::abs(errors[i]), weights[i]};
    }
    std::ranges::sort(sizes, std::greater{});
    double beyond = 0.05 * weights.sum();
    for (const auto& [size, weight] : sizes) {
        beyond -= weight;
        if (beyond < 0) {
            return size;
        }
    }
    return 0;
}

double clippedRootMeanSquare(const VectorView& errors, const VectorView& weights, double tail) {
    return std::sqrt(errors.cwiseAbs().cwiseMin(2 * tail).cwiseAbs2().dot(weights) / weights.sum());
}

} // namespace

Vector Band::halfWidths(const VectorView& yearsAhead, const VectorView& variance) const {
    const Vector grown = 1 + growth * yearsAhead.array();
    return scale * (variance.size() == 0 ? grown : Vector(grown.cwiseProduct(variance))).cwiseSqrt();
}

double backtestWeight(int age) {
    return std::exp(-static_cast<double>(age) / backtestReach);
}

double typicalError(const VectorView& errors, const VectorView& weights) {
    return clippedRootMeanSquare(errors, weights, tailOf(errors, weights));
}

double halfWidthFor(const VectorView& errors, const VectorView& weights) {
    // The quantile follows heavy tails; the normal rule steadies it where errors are few.
    const double tail = tailOf(errors, weights);
    return std::max(tail, bandDeviations * clippedRootMeanSquare(errors, weights, tail));
}

Band calibrateBand(const ForecastErrors& forecasts) {
    const auto errors = asVector(forecasts.errors);
    const auto weights = asVector(forecasts.weights);
    const auto shapeOf = [&](double growth) {
        return Band{1, growth}.halfWidths(asVector(forecasts.yearsAhead), Vector());
    };
    const Vector sizes = errors.cwiseAbs().cwiseMin(2 * tailOf(errors, weights));
    // Laplace's likelihood, which suits heavy tails. A few years of errors can neither show a steeper growth,
    // nor prove that there is none.
    const auto misfit = [&](double growth) {
        const Vector shape = shapeOf(growth);
        return std::log(sizes.cwiseQuotient(shape).dot(weights)) +
               shape.array().log().matrix().dot(weights) / weights.sum();
    };
    const double growth = std::ranges::min({0.25, 0.5, 1.0}, {}, misfit);
    return {halfWidthFor(errors.cwiseQuotient(shapeOf(growth)), weights), growth};
}

double coverage(const VectorView& measured, const VectorView& lower, const VectorView& upper) {
    if (measured.size() == 0) {
        return missing;
    }
    return (measured.array() >= lower.array() && measured.array() <= upper.array()).cast<double>().mean();
}

} // namespace plumbline
