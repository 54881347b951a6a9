#pragma once

#include "core/study/stages/mode_sum.h"

namespace plumbline {

/// What the guards' ridges, summed over the modes, give of one target's test predictions. Nothing if the
/// models have no guard, or there is no test.
std::optional<GuardShare> guardShareOf(std::span<const ModeModel> models, Index target,
                                       const Predictions& test);

} // namespace plumbline
