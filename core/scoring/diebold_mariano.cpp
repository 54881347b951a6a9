#include "core/scoring/diebold_mariano.h"

#include <boost/math/distributions/students_t.hpp>
#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

TestOutcome studentTest(double mean, double varianceOfMean, double degreesOfFreedom) {
    const double statistic = mean == 0 ? 0 : mean / std::sqrt(varianceOfMean);
    const boost::math::students_t distribution(degreesOfFreedom);
    return {statistic, std::isinf(statistic) ? 0 : 2 * cdf(distribution, -std::abs(statistic))};
}

/// `benchmark` and `model` are residuals with a mean square of 1, here and below.
TestOutcome cosineTest(double logRatio, const Eigen::ArrayXd& benchmark, const Eigen::ArrayXd& model) {
    constexpr int components = 4;
    const Eigen::ArrayXd gain = benchmark.square() - model.square();
    const auto n = static_cast<double>(gain.size());
    const Eigen::ArrayXd phase = Eigen::ArrayXd::LinSpaced(gain.size(), 0.5, n - 0.5) * std::numbers::pi / n;
    double longRunVariance = 0;
    for (int j = 1; j <= components; ++j) {
        longRunVariance += 2 / n * std::pow((gain * (j * phase).cos()).sum(), 2) / components;
    }
    return studentTest(logRatio, longRunVariance / n, components);
}

/// Padded with zeros, so that it is the transform of the autocovariances about 0.
Eigen::ArrayXd periodogram(const Eigen::ArrayXd& values) {
    std::vector<double> padded(std::bit_ceil(2 * static_cast<std::size_t>(values.size())));
    std::ranges::copy(values, padded.begin());
    std::vector<std::complex<double>> spectrum;
    Eigen::FFT<double>().fwd(spectrum, padded);
    return Eigen::ArrayXcd::Map(spectrum.data(), std::ssize(spectrum)).abs2() / values.size();
}

/// d is the product of the sum and the difference, which are uncorrelated. So the variance of its mean is the
/// sum, over every lag, of the product of their autocovariances.
TestOutcome bartlettTest(double logRatio, const Eigen::ArrayXd& benchmark, const Eigen::ArrayXd& model) {
    const Eigen::ArrayXd sum = periodogram(benchmark + model);
    const Eigen::ArrayXd difference = periodogram(benchmark - model);
    // Where both models err most on the same few days, those days are all the evidence there is.
    const double bunching = std::max(1.0, (benchmark.square() - model.square()).square().mean() /
                                              (sum.mean() * difference.mean()));
    const double variance = bunching * (sum * difference).mean() / benchmark.size();
    // Sample autocorrelations understate a long memory. A third of the independent readings that they imply
    // keeps the level, in simulation, up to a memory of a quarter of the period.
    const double independent = variance > 0 ? sum.mean() * difference.mean() / variance : 1;
    return studentTest(logRatio, variance, std::max(1.0, independent / 3));
}

TestOutcome robustTest(const VectorView& benchmarkResiduals, const VectorView& modelResiduals) {
    const double benchmarkError = rootMeanSquare(benchmarkResiduals);
    const double modelError = rootMeanSquare(modelResiduals);
    if (benchmarkError == 0 || modelError == 0) {
        return studentTest(benchmarkError - modelError, 0, 1);
    }
    const double logRatio = 2 * std::log(benchmarkError / modelError);
    const Eigen::ArrayXd benchmark = benchmarkResiduals / benchmarkError;
    const Eigen::ArrayXd model = modelResiduals / modelError;
    return std::ranges::max(cosineTest(logRatio, benchmark, model), bartlettTest(logRatio, benchmark, model),
                            {}, &TestOutcome::p);
}

} // namespace

DieboldMariano dieboldMariano(const VectorView& benchmarkResiduals, const VectorView& modelResiduals) {
    const Eigen::ArrayXd gain = benchmarkResiduals.array().square() - modelResiduals.array().square();
    if (gain.size() < fewestComparedReadings || !gain.allFinite()) {
        return {gain.size()};
    }
    const auto n = static_cast<double>(gain.size());
    const TestOutcome classical =
        studentTest(gain.mean(), (gain - gain.mean()).square().sum() / (n - 1) / n, n - 1);
    // A ratio that rests on a few spikes can pass both tests of the logarithm, but not the classical one.
    return {gain.size(),
            std::ranges::max(robustTest(benchmarkResiduals, modelResiduals), classical, {}, &TestOutcome::p),
            classical};
}

} // namespace plumbline
