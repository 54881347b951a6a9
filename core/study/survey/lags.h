#pragma once

#include "core/factors/temperature_lag.h"
#include "core/study/run.h"
#include "core/study/stage_cache.h"

namespace plumbline {

/// How long a point takes to answer the air temperature.
struct PointLag {
    std::string point;
    DayRange period;
    LagCurve plain;    ///< The gravity-dam paper's, at which HTHT is cut.
    LagCurve adjusted; ///< With the powers of the depth, θ and ln θ regressed out: the one to map.
};

struct Lags {
    std::vector<PointLag> points;
    std::vector<Message> notes; ///< Points left out, and peaks at the edge.
};

/// The lags of each of the request's targets, on the calibration period that a run of that point alone would
/// have. The recipe plays no part. Throws Error if no target has a lag.
Lags findLags(const Record& record, RunRequest request, StageCache& cache, const Progress& progress);

} // namespace plumbline
