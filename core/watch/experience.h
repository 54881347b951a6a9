#pragma once

#include "core/study/run.h"

namespace plumbline {

/// The loads on some days, as far as they bear on whether a model has seen their like.
struct LoadStates {
    Vector level;   ///< m, never below the dam's base.
    Vector weather; ///< The air temperature of the last few weeks, °C; `missing` if the model ignores it.

    static LoadStates on(std::span<const Day> days, const Record& record, const InputPlan& plan);
};

/// The range of the loads on the days that a model was calibrated on.
struct Experience {
    double lowestLevel = 0;
    double highestLevel = 0;
    double coldest = missing;
    double warmest = missing;
    PLUMBLINE_STORED(lowestLevel, highestLevel, coldest, warmest)

    static Experience of(const LoadStates& loads);

    /// A sentence on how that row of the loads lies beyond experience; empty if it does not.
    Message excess(const LoadStates& loads, Index row) const;
};

} // namespace plumbline
