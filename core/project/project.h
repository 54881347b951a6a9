#pragma once

#include "core/project/import_memory.h"
#include "core/project/report_choices.h"
#include "core/record/record.h"
#include "core/study/run.h"
#include "core/watch/surveillance.h"

namespace plumbline {

/// Everything that a project file holds. Copies are cheap: they share readings and runs.
struct Project {
    Record record;
    std::vector<Zones> zoning; ///< At most one for each kind of point.
    std::vector<PointGroup> groups;
    std::vector<StoredRun> runs;
    int runsMade = 0; ///< Including deleted ones, so that no id is used twice.
    ReportChoices report;
    Surveillance surveillance;
    ImportMemory imports;
    PLUMBLINE_STORED(record, zoning, groups, runs, runsMade, report, surveillance, imports)

    /// Stores a run under a new id, named after its recipe.
    const StoredRun& addRun(const Shared<Run>& run);
    /// Throws an Error that lists the ids.
    const StoredRun& run(std::string_view id) const;

    const Zones* zonesOf(PointKind kind) const;
    void setZones(Zones zones);
};

} // namespace plumbline
