#pragma once

#include "core/record/record.h"

namespace plumbline {

/// The points that have no channel yet, with the one that their name or unit shows. That is an axis such as
/// X; else a word that tells apart the series of each of several instruments, as "head" and "frequency" do;
/// else the unit, if their family has several.
std::vector<Point> withChannels(const Record& record);

} // namespace plumbline
