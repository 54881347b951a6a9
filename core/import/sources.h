#pragma once

#include "core/base/progress.h"
#include "core/import/found_series.h"
#include "core/project/project.h"
#include "core/tables/table.h"

#include <filesystem>

/// Importing takes three steps, shared by the window and the command line:
///
///     const FoundData found = readSources(sources, options, project, progress); // sources.h
///     ImportPlan plan = proposePlan(found, project);                            // plan.h; the user may edit
///     it const ImportReport report = applyImport(found, plan, project);            // apply.h
namespace plumbline {

/// A file, or text pasted from a spreadsheet.
struct Source {
    std::filesystem::path path; ///< For pasted text, only what to call it.
    std::optional<std::string> text;
};

struct ReadOptions {
    Dialect dialect;                 ///< Overrides what the files show.
    std::vector<std::string> sheets; ///< By default those chosen before, or else all that are not hidden.
    std::optional<int> headerRow;    ///< Counted from 1.
};

/// How one sheet was understood.
struct SheetSummary {
    std::string source;
    std::string name; ///< Empty for delimited text.
    bool read = false;
    Dialect dialect;
    std::vector<int> headerRows; ///< Counted from 0.
    Table preview;               ///< Its top left corner, as written.
};

struct FoundData {
    std::string title; ///< The first file's name without its extension.
    ReadOptions options;
    std::vector<SheetSummary> sheets;
    std::vector<FoundSeries> series; ///< With distinct names: what is continued in another table is joined.
    ImportFindings findings;
};

/// Throws Question where only the user can decide, and Error for a file that has no readings.
FoundData readSources(const std::vector<Source>& sources, const ReadOptions& options, const Project& project,
                      const Progress& progress);

} // namespace plumbline
