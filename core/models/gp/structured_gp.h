#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// The regressor of the recommended recipe: a reading is a sum of hydrostatic, thermal and irreversible terms
/// (basis.h) and of a process in time (state_space.h), and the readings themselves set the variance of each
/// (posterior.h). So there is nothing to tune. It gives parts, and variances that grow with the time since
/// calibration and beyond the loads that it has seen. It takes load factors only.
std::unique_ptr<Regressor> makeStructuredGp(const RegressorContext& context);

} // namespace plumbline
