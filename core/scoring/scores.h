#pragma once

#include "core/base/numbers.h"
#include "core/base/stored.h"

namespace plumbline {

/// How well predictions match readings. A figure that is undefined is `missing`.
struct Scores {
    Index n = 0;
    double rmse = missing;
    double mae = missing;
    double bias = missing;               ///< The mean residual: measured minus predicted.
    double r2 = missing;                 ///< 1 − SSE/SST, which can be negative.
    double squaredCorrelation = missing; ///< r², which the gravity-dam paper calls R².
    double mape = missing;               ///< Per cent; undefined where readings come near zero.
    PLUMBLINE_STORED(n, rmse, mae, bias, r2, squaredCorrelation, mape)
};

Scores score(const VectorView& measured, const VectorView& predicted);

} // namespace plumbline
