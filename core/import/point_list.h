#pragma once

#include "core/base/progress.h"
#include "core/project/dialect.h"
#include "core/project/project.h"
#include "core/record/record.h"

#include <filesystem>

namespace plumbline {

/// Points without readings, from a table with the column `point` and any of `section`, `chainage`,
/// `elevation`, `quantity`, `direction` and `unit`.
std::vector<Point> readPointList(const std::filesystem::path& file, const Dialect& given,
                                 const Progress& progress);

/// Gives the record's points whatever the list states about them. Returns a warning if it names others.
std::optional<Message> applyPointList(const std::vector<Point>& list, Project& project);

} // namespace plumbline
