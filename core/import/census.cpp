#include "core/import/census.h"

#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"

namespace plumbline {
namespace {

constexpr int rowsAboveTable = 200;

void countCell(const Worksheet& sheet, int row, int column, ColumnCensus& census) {
    const SheetCell cell = sheet.at(row, column);
    switch (lookOf(cell)) {
    case CellLook::Number:
        ++census.numbers;
        census.numericDates +=
            census.heading == Meaning::Date && fromNumericDate(*looseNumber(cell), sheet.datesSince1904) ? 1
                                                                                                         : 0;
        break;
    case CellLook::Date:
        ++census.dates;
        census.distinctDates += cell.shown() != sheet.at(row - 1, column).shown() ? 1 : 0;
        break;
    case CellLook::Time:
        ++census.times;
        break;
    case CellLook::Label:
        if (row < rowsAboveTable && census.numbers + census.dates < 5) {
            const Meaning meaning = meaningOf(cell.text);
            census.heading = isOfCalendar(meaning) ? meaning : census.heading;
        }
        break;
    default:
        break;
    }
}

} // namespace

CellLook lookOf(const SheetCell& cell) {
    switch (cell.kind) {
    case SheetCell::Kind::Empty:
        return CellLook::Empty;
    case SheetCell::Kind::Number:
        return CellLook::Number;
    case SheetCell::Kind::Date:
        return CellLook::Date;
    case SheetCell::Kind::Time:
        return CellLook::Time;
    case SheetCell::Kind::Text:
        break;
    }
    if (isNumberText(cell.text)) {
        return CellLook::Number;
    }
    if (parseDate(cell.text)) {
        return CellLook::Date;
    }
    if (parseTimeOfDay(cell.text)) {
        return CellLook::Time;
    }
    return isGapText(cell.text) ? CellLook::Gap : CellLook::Label;
}

std::optional<double> looseNumber(const SheetCell& cell) {
    if (cell.kind == SheetCell::Kind::Number) {
        return cell.number;
    }
    const auto number = parseNumber(cell.text, DecimalMark::Point);
    return number ? number : parseNumber(cell.text, DecimalMark::Comma);
}

std::vector<int> sampleRows(int first, int end) {
    constexpr int many = 1000;
    std::vector<int> rows;
    for (int row = first; row < end; row += row - first < many ? 1 : 1 + ((end - first) / many)) {
        rows.push_back(row);
    }
    return rows;
}

std::vector<ColumnCensus> takeCensus(const Worksheet& sheet) {
    std::vector<ColumnCensus> census(sheet.columnCount());
    for (const int row : sampleRows(0, sheet.rowCount())) {
        for (const int column : sheet.filledColumns(row)) {
            countCell(sheet, row, column, census[column]);
        }
    }
    return census;
}

bool datesRunAcross(const Worksheet& sheet) {
    int mostInRow = 0;
    std::vector<int> inColumn(sheet.columnCount());
    int mostInColumn = 0;
    for (int row = 0; row < std::min(sheet.rowCount(), rowsAboveTable); ++row) {
        int dates = 0;
        int numbers = 0;
        for (const int column : sheet.filledColumns(row)) {
            const CellLook look = lookOf(sheet.at(row, column));
            dates += look == CellLook::Date ? 1 : 0;
            numbers += look == CellLook::Number ? 1 : 0;
            mostInColumn = std::max(mostInColumn, look == CellLook::Date ? ++inColumn[column] : 0);
        }
        mostInRow = std::max(mostInRow, numbers == 0 ? dates : 0);
        // A row of installation dates may be longer than a short column of readings' dates.
        if (numbers > 0 && dates > 0 &&
            lookOf(sheet.at(row, sheet.filledColumns(row).front())) == CellLook::Date && mostInColumn > 1) {
            return false;
        }
    }
    return mostInRow > std::max(1, mostInColumn);
}

} // namespace plumbline
