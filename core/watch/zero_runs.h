#pragma once

#include "core/watch/surveillance.h"

namespace plumbline {

/// Runs of exact zeros that stand for "not read": the series jumps to them or from them, or stays on them
/// longer than a series that passes through zero would. A weir that dries up, and a day without rain, give
/// none.
std::vector<Suggestion> findPlaceholderZeros(const Instrument& series);

} // namespace plumbline
