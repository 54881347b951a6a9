#pragma once

#include "core/project/migrations/fields.h"

/// From format 1 to format 2.
namespace plumbline::from_1 {

void upgradeProject(Fields& project);

/// Writes out the factors' terms and the constants that were compiled in, and packs the predictions.
void upgradeRun(Fields& run);

} // namespace plumbline::from_1
