#pragma once

#include "core/study/stages/study.h"

namespace plumbline {

/// The zones of each kind of target, found on the days that the run may see. None if the recipe needs none.
std::vector<Zones> zonesForRun(const Study& study, const Progress& progress);

/// The points whose readings serve as the spatial factors of a group of targets, in the record's order.
/// Those that would cost too many of the targets' calibration readings are set aside.
std::vector<InputSeries> chooseNeighbours(const Study& study, std::span<const InputSeries> targets,
                                          std::span<const Zones> zones, Remarks& remarks);

/// A neighbour's readings on a daily grid. Under `causal` no day sees a later reading, even in training,
/// so that the model learns the task that it is tested on.
Vector neighbourColumn(const Study& study, const InputSeries& neighbour, DayRange range);

} // namespace plumbline
