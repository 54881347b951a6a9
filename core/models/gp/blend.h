#pragma once

#include "core/models/gp/forecaster.h"
#include "core/models/gp/members.h"

namespace plumbline::gp {

/// The mean of the members, each weighted by how well it forecast from the calibration's origins. They share
/// one basis and one set of states, so the mean is again one linear model, whose parts sum to its prediction.
///
/// Its variance is the members' mean variance plus their disagreement, and grows with time. That is then
/// scaled to the errors of the same forecasts.
Forecaster blend(const Calibration& calibration, const std::vector<Member>& members);

} // namespace plumbline::gp
