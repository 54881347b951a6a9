#pragma once

#include "core/io/importer/apply.h"

#include <iosfwd>

namespace plumbline {

Table seriesTable(const ImportReport& report);
Table omissionsTable(const ImportFindings& findings);
Table conflictsTable(const ImportFindings& findings);
Table commentsTable(const ImportFindings& findings);

/// How many readings were added, and how many things were left out or in conflict.
Message importSummary(const ImportReport& report);

/// CSV `date,series,value` of every load and reading, as imported.
void writeReadings(const Record& record, std::ostream& out);

} // namespace plumbline
