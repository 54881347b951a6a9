#pragma once

#include "core/study/stages/study.h"

namespace plumbline {

/// Sets a mode's parameters: those that the recipe leaves open by its tuner, and the others as they stand.
void tuneParameters(const Study& study, const Sample& fitting, const Sample& judging, Seed seed, ModeFit& fit,
                    Remarks& remarks, const Progress& progress);

} // namespace plumbline
