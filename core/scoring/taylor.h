#pragma once

#include "core/base/numbers.h"

namespace plumbline {

/// A model's place in a Taylor diagram: at radius `predictedDeviation` and angle arccos `correlation`. The
/// readings sit at radius `measuredDeviation` on the axis, and the distance between the two is `centredRmse`.
/// The diagram hides the bias: RMSE² = centredRmse² + bias².
struct TaylorStatistics {
    double measuredDeviation = missing;
    double predictedDeviation = missing;
    double correlation = missing; ///< Undefined if either side is constant.
    double centredRmse = missing;
    double bias = missing; ///< The mean residual: measured minus predicted.
};

TaylorStatistics taylorStatistics(const VectorView& measured, const VectorView& predicted);

} // namespace plumbline
