#pragma once

#include "core/import/found_series.h"
#include "core/record/record.h"

namespace plumbline {

/// A series with the table that it came from.
struct TableSeries {
    FoundSeries series;
    std::size_t file = 0;
    std::string table; ///< The sheet's name, or else the file's.
};

/// Joins the series that have one name, as when each year has a sheet or the level is repeated on every
/// sheet. Where each point has a table of its own under the same headings, the tables' names tell the points
/// apart.
std::vector<FoundSeries> joinSeries(std::vector<TableSeries> parts, const Record& record);

} // namespace plumbline
