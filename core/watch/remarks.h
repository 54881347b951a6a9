#pragma once

#include "core/watch/examination.h"

namespace plumbline {

/// What concerns no single point: nothing set up, record loads, stuck gauges, dates in the future, and models
/// whose readings have been edited.
std::vector<Message> remarksOn(const Occasion& occasion, const Tracks& tracks);

} // namespace plumbline
