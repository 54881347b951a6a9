#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// The regressor of the recommended recipe. A reading is a sum of terms that follow a dam's physics
/// (design.h) and of a process in time (state_space.h), and the readings themselves set the variance of each
/// (posterior.h). Several such models are fitted (members.h), and back-tests decide their shares and the
/// variance of their mean (blend.h). So there is nothing to tune. It takes load factors only.
std::unique_ptr<Regressor> makeStructuredGp(const RegressorContext& context);

} // namespace plumbline
