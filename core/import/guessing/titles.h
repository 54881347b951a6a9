#pragma once

#include "core/import/sheets/sheet.h"
#include "core/project/import_mapping.h"

namespace plumbline {

/// What stands above one of the tables that follow each other down a sheet.
struct TableTop {
    /// Takes the undated rows from `first` up to the readings in row `end`.
    TableTop(const Worksheet& sheet, std::vector<RowMapping> rows, int first, int end);

    std::vector<RowMapping> header; ///< Empty if the headings further up go on.
    std::vector<int> notes;         ///< The last few filled rows that are no headings, from the bottom up.
};

struct Headers {
    std::vector<RowMapping> rows;
    std::vector<int> doubtful; ///< Rows among the readings that may be headings, a title or a remark.
    std::vector<int> untitled; ///< Repeated headings that lack the title which the tables above them have.
};

/// The rows that head each table, its title among them. The title is a note that was one before, or else the
/// note by which the tables differ. A top that says nothing new starts no table.
Headers titledHeaders(const Worksheet& sheet, const std::vector<TableTop>& tops, const NoteUses& known);

/// The notes above that row which name an instrument, as "W1" or "Location: Toe drain" do.
std::string subjectAbove(const Worksheet& sheet, int row);

} // namespace plumbline
