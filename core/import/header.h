#pragma once

#include "core/import/time_axis.h"

namespace plumbline {

/// What the rows above a table say about one of its columns.
struct ColumnHead {
    int column = 0;
    std::string name;    ///< Empty if the column has no heading.
    std::string heading; ///< As written, with its unit.
    Meaning meaning = Meaning::None;
    std::string unit;
    PointKind kind;
    Position position;
    bool operator==(const ColumnHead&) const = default;
};

struct TableHeader {
    int anchorRow = 0;               ///< The row that heads the dates, or else the fullest one.
    bool headsDates = false;         ///< Whether a word such as "date" stands in that row.
    int namedColumns = 0;            ///< In that row.
    std::vector<int> rows;           ///< Every row that was understood.
    std::vector<ColumnHead> columns; ///< One for each column of the sheet that no time axis uses.
};

/// Reads the header in the rows from `first` up to `end`, where the readings start. Nothing if no row names
/// a column.
///
/// Rows next to each other may give names, units, sections, chainages and elevations. A column is named by
/// the row that tells the columns apart best. Where that is not enough, as with X and Y under one pendulum,
/// its headings are joined from top to bottom.
std::optional<TableHeader> readHeader(const Worksheet& sheet, const TimeAxes& axes, int first, int end);

} // namespace plumbline
