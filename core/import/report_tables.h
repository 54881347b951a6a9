#pragma once

#include "core/import/apply.h"
#include "core/tables/table.h"

namespace plumbline {

Table seriesTable(const ImportReport& report);
Table omissionsTable(const ImportFindings& findings);
Table conflictsTable(const ImportFindings& findings);
Table commentsTable(const ImportFindings& findings);

/// How many readings were added, and how many things were left out or in conflict.
Message importSummary(const ImportReport& report);

} // namespace plumbline
