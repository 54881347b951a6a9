#pragma once

#include "core/models/nets/network.h"
#include "core/models/regressor.h"

namespace plumbline::nets {

inline constexpr int longestWindow = 120;
inline constexpr int mostUnits = 256;

/// The `net.…` parameters that a built-in architecture has, or with none the user's own network.
std::vector<Parameter> parametersOf(std::optional<Architecture> architecture, Effort effort);

} // namespace plumbline::nets
