#pragma once

#include "core/models/regressor.h"

namespace plumbline {

/// Keeps a non-linear regressor from extrapolating.
///
/// Every test period lies beyond the calibrated θ, and some lie beyond the calibrated loads. There a kernel
/// falls back to its mean, and trees and networks level off. So a validated ridge takes the linear part of
/// the response, which does extrapolate, and `inner` learns what the ridge leaves, from factors that are
/// held within their calibrated ranges. Time is held constant altogether: a flexible model would use it to
/// memorise dates, and then carry the last weeks' accidents into every later year.
std::unique_ptr<Regressor> guarded(std::unique_ptr<Regressor> inner);

} // namespace plumbline
