#pragma once

#include "core/project/migrations/fields.h"

/// From format 1 to format 2.
namespace plumbline::from_1 {

void upgradeProject(Fields& project);

/// Writes out the factors' terms and the constants that were compiled in, and packs the predictions.
void upgradeRun(Fields& run);

/// Writes out the basis and the memories of the Gaussian process of one mode.
void upgradeGaussianProcess(Fields& model);

/// Writes out what was implied: the causal protocol's guard, a network's window, and the period of a count
/// curve.
void spellOutMethod(Fields& run);
/// Adds the guard to the name of a run that had one, unless the user named it.
void nameGuard(Fields& storedRun);

/// Grades the limits, and says of each acknowledgement what was seen.
void upgradeSurveillance(Fields& surveillance, Fields record);

} // namespace plumbline::from_1
