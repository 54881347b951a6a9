#pragma once

#include "core/import/import_findings.h"
#include "core/import/sheets/sheet.h"
#include "core/project/import_memory.h"

namespace plumbline {

/// Where a sheet's cells are, for speaking of them after the sheet itself has gone.
struct SheetPlace {
    std::string source;    ///< The file, and the sheet if it has any.
    std::string name;      ///< The sheet's own; empty for delimited text.
    std::size_t index = 0; ///< Among all the sheets of an import.
    bool across = false;
    OmissionMarks listedBefore;

    std::string cell(int row, int column) const {
        return across ? cellName(column, row) : cellName(row, column);
    }
};

/// Lists what is left out, joining cells that follow each other and are alike. What an earlier import has
/// listed is only counted.
class OmissionLog {
public:
    /// Lists no more than `room` entries, and counts the rest.
    explicit OmissionLog(ImportFindings& findings, std::size_t room = Listing<Omission>::longest)
        : m_findings(findings), m_room(room) {}

    struct Cell {
        int row = 0;
        int column = 0;
        std::string_view series; ///< With the time, tells it from other cells in any file.
        Instant time = 0;
        std::string content;
    };
    void addCell(const SheetPlace& place, const Cell& cell, OmissionReason reason);
    void addRow(const SheetPlace& place, const Worksheet& sheet, int row, OmissionReason reason);
    /// A whole column, or with no cells a whole sheet.
    void add(const SheetPlace& place, std::string cells, const std::string& content, OmissionReason reason);

private:
    /// Counts it, and says whether to list it.
    bool admit(const SheetPlace& place, const Cell& cell, OmissionReason reason);

    ImportFindings& m_findings;
    std::size_t m_room;
    const SheetPlace* m_runPlace = nullptr;
    CellRange m_run;
};

/// The start of a long text, with an ellipsis.
std::string shortened(const std::string& text);

} // namespace plumbline
