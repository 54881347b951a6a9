#pragma once

#include "core/import/notation/headings.h"
#include "core/import/sheets/sheet.h"

namespace plumbline {

/// What a cell looks like, before the decimal mark and the order of dates are known.
enum class CellLook { Empty, Gap, Number, Date, Time, Label };
CellLook lookOf(const SheetCell& cell);

/// A cell's number where the decimal mark cannot matter much, as in a year or an elevation.
std::optional<double> looseNumber(const SheetCell& cell);

/// What one column holds, in a sample of its rows.
struct ColumnCensus {
    int numbers = 0;
    int numericDates = 0; ///< Of the numbers.
    int dates = 0;
    int distinctDates = 0;
    int times = 0;
    Meaning heading = Meaning::None; ///< The last word of the calendar above its first number or date.
};

std::vector<ColumnCensus> takeCensus(const Worksheet& sheet);

/// The first rows of a stretch and others spread evenly over it: a few thousand at most.
std::vector<int> sampleRows(int first, int end);

/// Whether the sheet's dates run along a row instead of down a column.
bool datesRunAcross(const Worksheet& sheet);

} // namespace plumbline
