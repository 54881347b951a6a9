#pragma once

#include "core/base/calendar.h"
#include "core/base/numbers.h"

namespace plumbline {

/// The scatter s of readings about the standard statistical model, HST: H to H⁴, two harmonics of the season,
/// θ and ln θ. Practice sets its warnings in multiples of s, so it says how large a departure must be to
/// matter, where a better model only says whether it is real. Days without a level are left out; 0 if too few
/// remain.
double standardScatter(std::span<const Day> days, const VectorView& readings, const VectorView& levels);

} // namespace plumbline
