#pragma once

#include "core/models/nets/network.h"
#include "core/models/regressor.h"

namespace plumbline::nets {

inline constexpr int longestWindow = 120;
inline constexpr int mostUnits = 256;

/// The `net.…` parameters that an architecture has.
std::vector<Parameter> parametersOf(Architecture architecture, Effort effort);

} // namespace plumbline::nets
