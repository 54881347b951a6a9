#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// Support vector regression by libsvm, with a Gaussian kernel, on factors and a target scaled to [0, 1].
/// Errors below 1% of the target's range cost nothing. A sample of more than 2000 days is thinned, with a
/// note. The penalty and the kernel parameter are open to a tuner: the arch-dam paper's M10.
std::unique_ptr<Regressor> makeSvr(const RegressorContext& context);

/// With the gravity-dam paper's fixed values, c = 4 and g = 0.8.
std::unique_ptr<Regressor> makeSvm(const RegressorContext& context);

} // namespace plumbline
