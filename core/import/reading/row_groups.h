#pragma once

#include "core/base/progress.h"
#include "core/import/omission_log.h"

namespace plumbline {

/// The rows that head one table, and those under them up to the next table.
struct TableBlock {
    std::vector<RowMapping> header;
    int topRow = 0; ///< Its own first. A table that has only a title takes the headings of the one above.
    int endRow = 0;

    int firstRow() const { return header.back().row + 1; }
};

/// The rows of one name in a table with a reading on each row, or all the rows of a wide table.
struct RowGroup {
    std::string name;
    std::string unit;
    std::vector<int> rows;
};

/// Whether each name goes on for the nameless rows under it. In fewer rows, a name has only been forgotten.
constexpr bool areWrittenOnce(std::size_t nameless, std::size_t rows) {
    return nameless > 1 && 2 * nameless >= rows;
}

/// A block's usable rows by name, each group in order of time. Dated rows that cannot be used go to `reject`.
std::vector<RowGroup> groupRows(const Worksheet& sheet, const Mapping& mapping, const TableBlock& block,
                                const std::vector<Instant>& rowTimes,
                                const std::function<void(int, OmissionReason)>& reject,
                                const Progress& progress);

} // namespace plumbline
