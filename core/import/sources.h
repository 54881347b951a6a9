#pragma once

#include "core/import/guessing/proposal.h"
#include "core/import/joining.h"

#include <filesystem>

/// Importing takes three steps, shared by the window and the command line:
///
///     const FoundData found = readSources(sources, options, project, progress);
///     ImportPlan plan = proposePlan(found, project); // The user may edit it.
///     const ImportReport report = applyImport(found, plan, project);
///
/// In the first, guessing/ proposes a Mapping for each sheet, and reading/ reads the sheet by that alone.
namespace plumbline {

/// A file, or text pasted from a spreadsheet.
struct Source {
    std::filesystem::path path; ///< For pasted text, only what to call it.
    std::optional<std::string> text;
};

struct ReadOptions {
    Dialect dialect;                 ///< Overrides what the files show.
    std::vector<std::string> sheets; ///< By default those chosen before, or else all that are not hidden.
    MappingChoices choices;          ///< For every sheet that has none of its own.
    std::map<std::string, MappingChoices> ownChoices; ///< By SheetSummary::source.
    std::optional<Namesakes> namesakes;
};

/// How one sheet was understood.
struct SheetSummary {
    std::string source;
    std::string name; ///< Empty for delimited text.
    bool read = false;
    Mapping mapping;
    std::vector<std::vector<std::string>> preview; ///< Its top left corner as written, by row and column.
};

struct FoundData {
    std::string title; ///< The first file's name without its extension.
    ReadOptions options;
    std::vector<SheetSummary> sheets;
    std::vector<FoundSeries> series; ///< With distinct names: what is continued in another table is joined.
    ImportFindings findings;
    /// What only the user can decide. There are then no series, but the sheets show how far the mappings got.
    std::optional<Question> question;
    std::size_t sheetInQuestion = 0;
};

Error noSuchColumn(std::string_view name, const std::vector<std::string>& known);

/// Throws Error for a file that cannot be read, whatever the user were to say.
FoundData surveySources(const std::vector<Source>& sources, const ReadOptions& options,
                        const Project& project, const Progress& progress);

/// The same, but throws the question too.
FoundData readSources(const std::vector<Source>& sources, const ReadOptions& options, const Project& project,
                      const Progress& progress);

} // namespace plumbline
