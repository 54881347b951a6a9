#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// Gradient-boosted trees: the arch-dam paper's M11.
std::unique_ptr<Regressor> makeXgboost(const RegressorContext& context);

/// A member of the stack.
std::unique_ptr<Regressor> makeRandomForest();

} // namespace plumbline
