#pragma once

#include "core/base/progress.h"
#include "core/import/header.h"

namespace plumbline {

/// A header and the rows under it, up to the next header that differs.
struct TableBlock {
    TableHeader header;
    int firstRow = 0;
    int endRow = 0;
    /// In a table with one reading a row: the columns that name the series. Empty in a wide table.
    std::vector<int> keyColumns;
};

/// The tables of a sheet from top to bottom; none if no row names the columns.
/// `headerRow`, if given, is the only row that names them.
std::vector<TableBlock> findBlocks(const Worksheet& sheet, const TimeAxes& axes, std::optional<int> headerRow,
                                   const Progress& progress);

} // namespace plumbline
