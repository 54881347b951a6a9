#pragma once

#include "core/study/stages/study.h"

namespace plumbline {

/// Settles the load factors of `plan.targets` on the calibration period: the base level, whether there is
/// enough air temperature, HSTT's time constant and HTHT's lag.
void planLoads(const Study& study, InputPlan& plan, Remarks& remarks);

/// The record's loads as the plan reads them.
Loads plannedLoads(const Study& study, const InputPlan& plan);

/// The share of these days on which a daily column that starts on `firstDay` is known; 1 if there are none.
double shareKnown(const VectorView& column, Day firstDay, std::span<const Day> days);

} // namespace plumbline
