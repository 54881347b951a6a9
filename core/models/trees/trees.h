#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// Gradient-boosted trees: the arch-dam paper's M11.
std::unique_ptr<Regressor> makeXgboost(const RegressorContext& context);

/// Without a guard, to serve as members of other regressors.
std::unique_ptr<Regressor> makeBareBoostedTrees(const RegressorContext& context);
std::unique_ptr<Regressor> makeBareRandomForest();

} // namespace plumbline
