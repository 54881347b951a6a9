#pragma once

#include "core/project/project.h"
#include "core/report/blocks.h"

namespace plumbline {

/// One or two pages on how the dam stands today, or on an earlier day: the findings, the status map, and the
/// readings that are due within a week.
Report composeBulletin(const Project& project, std::optional<Day> day, const Progress& progress);

} // namespace plumbline
