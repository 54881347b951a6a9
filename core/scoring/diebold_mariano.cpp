#include "core/scoring/diebold_mariano.h"

#include <boost/math/distributions/students_t.hpp>

#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

constexpr int cosineComponents = 4;

TestOutcome studentTest(double mean, double varianceOfMean, double degreesOfFreedom) {
    const double statistic = mean == 0 ? 0 : mean / std::sqrt(varianceOfMean);
    const boost::math::students_t distribution(degreesOfFreedom);
    return {statistic, std::isinf(statistic) ? 0 : 2 * cdf(distribution, -std::abs(statistic))};
}

} // namespace

DieboldMariano dieboldMariano(const VectorView& benchmarkResiduals, const VectorView& modelResiduals) {
    const Eigen::ArrayXd gain = benchmarkResiduals.array().square() - modelResiduals.array().square();
    if (gain.size() < fewestComparedReadings || !gain.allFinite()) {
        return {gain.size()};
    }
    const auto n = static_cast<double>(gain.size());
    const Eigen::ArrayXd centred = gain - gain.mean();
    const Eigen::ArrayXd phase = Eigen::ArrayXd::LinSpaced(gain.size(), 0.5, n - 0.5) * std::numbers::pi / n;
    double longRunVariance = 0;
    for (int j = 1; j <= cosineComponents; ++j) {
        longRunVariance += 2 / n * std::pow((centred * (j * phase).cos()).sum(), 2) / cosineComponents;
    }
    return {gain.size(), studentTest(gain.mean(), longRunVariance / n, cosineComponents),
            studentTest(gain.mean(), centred.square().sum() / (n - 1) / n, n - 1)};
}

} // namespace plumbline
