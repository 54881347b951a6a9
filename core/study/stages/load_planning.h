#pragma once

#include "core/study/stages/study.h"

namespace plumbline {

/// Settles the targets' load factors on the calibration period: which loads they read, the base level, HSTT's
/// time constant and HTHT's lag.
LoadPlan planLoads(const Study& study, std::span<const std::string> targets, Remarks& remarks);

/// A load with the gap rule that suits its readings in calibration, and its mean there.
PlannedLoad planLoad(const Study& study, const Load& load, std::optional<double> base = {});

/// The share of these days on which a daily column that starts on `firstDay` is known; 1 if there are none.
double shareKnown(const VectorView& column, Day firstDay, std::span<const Day> days);

} // namespace plumbline
