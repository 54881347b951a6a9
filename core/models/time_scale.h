#pragma once

#include "core/models/regressor.h"
#include "core/models/scaling.h"

/// Time differs from every other factor in that each prediction lies beyond its calibrated range. At the same
/// scale as the loads, a kernel or a network uses it to memorise dates, and then goes astray. At a small
/// scale they can only respond to it smoothly, and nearly linearly.
namespace plumbline {

inline constexpr const char* timeScaleKey = "time-scale";

/// The spread of θ and ln θ after scaling, over that of any other factor.
Parameter timeScale();

/// Applies that setting to a scaling of the table's factors.
Scaling withTimeScaled(Scaling scaling, const FactorTable& table, double scale);

} // namespace plumbline
