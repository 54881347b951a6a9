#include "core/scoring/scores.h"

#include <cmath>

namespace plumbline {

Scores score(const VectorView& measured, const VectorView& predicted) {
    if (measured.size() == 0) {
        return {};
    }
    const Vector residuals = measured - predicted;
    Scores scores{measured.size(), rootMeanSquare(residuals), residuals.cwiseAbs().mean(), residuals.mean()};
    if (measured.minCoeff() < measured.maxCoeff()) {
        scores.r2 = 1 - std::pow(scores.rmse / standardDeviation(measured), 2);
    }
    scores.squaredCorrelation = std::pow(correlation(measured, predicted), 2);

    constexpr double nearZero = 0.05; // As a share of the largest reading.
    const Eigen::ArrayXd size = measured.array().abs();
    const bool changesSign = measured.minCoeff() < 0 && measured.maxCoeff() > 0;
    if (!changesSign && size.minCoeff() > nearZero * size.maxCoeff()) {
        scores.mape = 100 * (residuals.array().abs() / size).mean();
    }
    return scores;
}

} // namespace plumbline
