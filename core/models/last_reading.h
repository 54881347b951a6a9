#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// Predicts that nothing changes: the baseline that every forecast from a point's own past must beat.
std::unique_ptr<Regressor> makeLastReading(const RegressorContext& context);

} // namespace plumbline
