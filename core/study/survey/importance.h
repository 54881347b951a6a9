#pragma once

#include "core/study/run.h"
#include "core/study/stage_cache.h"

#include <array>

namespace plumbline {

inline constexpr std::array loadKinds{FactorKind::Hydrostatic, FactorKind::Thermal, FactorKind::Ageing};

struct Importance {
    std::string point;
    /// Of the positive RReliefF weights, by kind. They sum to 1, or are all `missing` if no weight is
    /// positive.
    std::map<FactorKind, double> shares;
};

Importance importanceOf(const FactorRanking& ranking);

/// What drives each of the request's targets, as the gravity-dam paper asks it: by RReliefF over the
/// calibration period. A share grows with the number of factors of its kind, so every point gets the same
/// set, HTAT, whatever its lag. The recipe plays no part. Points that cannot be ranked are left out.
std::vector<Importance> findImportance(const Record& record, RunRequest request, StageCache& cache,
                                       const Progress& progress);

} // namespace plumbline
