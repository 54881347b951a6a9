#pragma once

#include "core/base/progress.h"
#include "core/import/import_findings.h"
#include "core/import/question.h"
#include "core/import/sheets/sheet.h"
#include "core/project/project.h"

namespace plumbline {

struct ColumnChoice {
    std::string column; ///< Its heading, or else its letter.
    ColumnUse use = ColumnUse::Values;
    bool alone = false; ///< No column has that use unless it is chosen too.
};

/// The parts of a mapping that the user has chosen.
struct MappingChoices {
    std::optional<bool> across;
    std::optional<int> headerRow;              ///< The only row that names the columns, counted from 1.
    std::map<int, std::optional<RowUse>> rows; ///< Counted from 0. One with no use holds readings.
    std::vector<ColumnChoice> columns;
    std::optional<std::string> dateFormat;
    std::vector<std::string> missing;
};

struct MappingRequest {
    std::string source; ///< As Mapping has it.
    MappingChoices choices;
    Dialect given;
    Dialect shownBeside; ///< What the file's earlier sheets have shown.
};

struct Proposal {
    Mapping mapping; ///< As far as it could be made, if there is a question.
    const Mapping* remembered = nullptr;
    std::optional<Worksheet> transposed; ///< What the mapping reads, if the dates run across.
    std::optional<Question> question;
    bool lacksTable = false; ///< The question is only how to find one, so it may be a sheet of notes.
    std::vector<std::string> matched; ///< The chosen columns that the sheet has.
    /// By column: the question that a new heading raises where a remembered one has gone.
    std::map<int, Question> replaced;
    ImportFindings findings;
};

/// The user's choices come first, then the mapping that the project remembers for this kind of table, and the
/// rest is guessed from the sheet. Where a guess is not safe, or the memory no longer fits, there is a
/// question.
Proposal proposeMapping(const Worksheet& sheet, const MappingRequest& request, const Project& project,
                        const Progress& progress);

/// Says that a column has gone, and another has come in that cell.
Message columnReplaced(const ColumnMapping& former, const ColumnMapping& present, const std::string& cell);

} // namespace plumbline
