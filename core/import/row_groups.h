#pragma once

#include "core/import/layout.h"
#include "core/import/omission_log.h"

namespace plumbline {

/// The rows of one name in a table with a reading on each row, or all the rows of a wide table.
struct RowGroup {
    std::string name;
    std::string unit;
    std::vector<int> rows;
};

/// A block's usable rows by name, each group in order of time. Dated rows that cannot be used are logged.
std::vector<RowGroup> groupRows(const Worksheet& sheet, const TableBlock& block,
                                const std::vector<Instant>& rowTimes, OmissionLog& log,
                                const Progress& progress);

} // namespace plumbline
