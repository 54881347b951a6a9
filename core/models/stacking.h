#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// The arch-dam paper's M12, as reconstructed: boosted trees, a random forest and SVR. Each predicts five
/// contiguous folds of the sample from the other four, a ridge learns to combine those predictions, and the
/// members are then fitted on the whole sample.
std::unique_ptr<Regressor> makeStacking(const RegressorContext& context);

} // namespace plumbline
