#pragma once

#include "core/import/notation/headings.h"
#include "core/import/sheets/sheet.h"
#include "core/project/import_mapping.h"

#include <span>

namespace plumbline {

/// What the rows above a table say about one of its columns.
struct ColumnHead {
    std::string name;    ///< Empty if the column has no heading.
    std::string heading; ///< As written, with its unit.
    std::string lowest;  ///< Of its headings, the one nearest to the readings.
    std::string path;    ///< All its headings without their units. No two columns have the same.
    Meaning meaning = Meaning::None;
    std::string unit;
    PointKind kind;
    Position position;
    std::vector<int> unreadRows; ///< Where a position stands that was not understood.
};

/// A head for each of the sheet's columns, from the rows that head one table.
///
/// A column is named by the row that tells the columns apart best. Where that is not enough, as with X and Y
/// under one pendulum, its headings are joined from top to bottom.
std::vector<ColumnHead> readHeader(const Worksheet& sheet, std::span<const RowMapping> rows);

/// A sheet's rows of headings, table by table.
std::vector<std::vector<RowMapping>> headersOf(const std::vector<RowMapping>& rows);

} // namespace plumbline
