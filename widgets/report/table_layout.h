#pragma once

#include "core/tables/table.h"
#include "widgets/report/printed_page.h"

namespace plumbline {

/// One row of a table, with its top left corner at the origin.
struct SetRow {
    PrintedPage cells;
    double height = 0;
};

struct TableMeasure {
    int pixels = 0; ///< The size of its lettering.
    Vector widths;  ///< Of the columns, without the gaps between them.
};

/// Columns get the room that their cells need if there is enough; otherwise the longest texts wrap.
TableMeasure measureTable(const Table& table, double width);

/// The headings and then each row, set to a width.
std::vector<SetRow> setRows(const Table& table, double width);

} // namespace plumbline
