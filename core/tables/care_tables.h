#pragma once

#include "core/project/project.h"
#include "core/tables/table.h"
#include "core/watch/corrections.h"

/// What the engineer has said about the record, and done to it.
namespace plumbline {

/// A row for each of the record's loads.
Table loadsTable(const Record& record);
/// A row for each of linesOf().
Table linesTable(const Record& record);
Table correctionsTable(const Record& record, std::span<const Correction> corrections);
Table suggestionsTable(const std::vector<Suggestion>& suggestions, const Record& record);
/// The corrected readings of a period, each with the value that was imported.
Table amendmentsTable(const Record& record, DayRange period = {});
/// The project's log, latest first.
Table logTable(const Project& project);

} // namespace plumbline
