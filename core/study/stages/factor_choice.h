#pragma once

#include "core/study/pipeline.h"
#include "core/study/stages/inputs.h"

namespace plumbline {

/// Fills in a mode's rankings and the factors that its model will use: those that the user ticked, else the
/// best count of each target's ranking (their union, for a group), else all.
ModeFit chooseFactors(const Study& study, const InputPlan& plan, const Inputs& inputs, std::size_t mode,
                      CountCurves curves, Seed seed, Remarks& remarks, const Progress& progress);

/// The counts that a curve tries: all up to `factors`, or `budget` of them, closer together at the low end.
std::vector<int> countsToTry(int factors, int budget);

} // namespace plumbline
