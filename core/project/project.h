#pragma once

#include "core/project/import_memory.h"
#include "core/project/kept_figure.h"
#include "core/project/report_choices.h"
#include "core/record/record.h"
#include "core/study/run.h"
#include "core/watch/surveillance.h"

namespace plumbline {

/// One change that the engineer has made to the record.
struct LogEntry {
    Instant made = 0; ///< By the computer's clock.
    Message what;
    PLUMBLINE_STORED(made, what)
};

/// Everything that a project file holds. Copies are cheap: they share readings and runs.
/// The window, the command line and the importer change it through the edits beside this file.
struct Project {
    Record record;
    std::vector<Zones> zoning; ///< At most one for each family.
    std::vector<PointGroup> groups;
    std::vector<StoredRun> runs;
    int runsMade = 0; ///< Including deleted ones, so that no id is used twice.
    ReportChoices report;
    std::vector<KeptFigure> figures;
    Surveillance surveillance;
    ImportMemory imports;
    /// By the nameKey() of a series that was renamed or deleted: its name now, or nothing if it is gone.
    std::map<std::string, std::optional<std::string>> formerNames;
    std::vector<LogEntry> log;
    PLUMBLINE_STORED(record, zoning, groups, runs, runsMade, report, surveillance, imports, formerNames, log,
                     figures)

    /// Throws an Error that lists the ids.
    const StoredRun& run(std::string_view id) const;
    /// Takes it out of the report's choices too.
    void deleteRun(std::string_view id);

    /// Null if there are none.
    const Zones* zonesOf(const PointFamily& family) const;
    /// As nameKey() matches names; null if there is none.
    const PointGroup* findGroup(std::string_view name) const;
};

} // namespace plumbline
