#include "core/import/guessing/census.h"

#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/import/omission_log.h"

namespace plumbline {

CellLook lookOf(const SheetCell& cell, const DateFormat& format) {
    if (cell.empty() || cell.kind == SheetCell::Kind::Time) {
        return cell.empty() ? CellLook::Empty : CellLook::Time;
    }
    if (cell.kind == SheetCell::Kind::Date || (!format.empty() && format.read(cell.shown()))) {
        return CellLook::Date;
    }
    if (cell.kind == SheetCell::Kind::Number || looseNumber(cell.text)) {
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

std::vector<int> sampleRows(int first, int end) {
    constexpr int many = 300;
    std::vector<int> rows;
    for (int row = first; row < end; row += row - first < many ? 1 : 1 + ((end - first) / many)) {
        rows.push_back(row);
    }
    return rows;
}

bool ColumnCensus::counts(int least, int most) const {
    return !numbers.empty() && std::ranges::all_of(numbers, [=](double number) {
        return number >= least && number <= most && number == std::floor(number);
    });
}

Census::Census(const Worksheet& sampled, std::vector<int> sample, std::vector<ColumnHead> heads,
               const DateFormat& format)
    : sheet(sampled), rows(std::move(sample)) {
    for (ColumnHead& head : heads) {
        columns.push_back({std::move(head)});
    }
    for (const int row : rows) {
        for (const int index : sheet.filledColumns(row)) {
            ColumnCensus& column = columns[index];
            const SheetCell cell = sheet.at(row, index);
            const CellLook look = lookOf(cell, format);
            if (look == CellLook::Number) {
                column.numbers.push_back(looseNumber(cell.text).value_or(cell.number));
            }
            column.dates += look == CellLook::Date ? 1 : 0;
            column.times += look == CellLook::Time ? 1 : 0;
            column.labels += look == CellLook::Label ? 1 : 0;
        }
    }
}

std::vector<int> Census::columnsOf(std::optional<ColumnUse> use) const {
    std::vector<int> found;
    for (int column = 0; column < std::ssize(columns); ++column) {
        if (columns[column].use == use) {
            found.push_back(column);
        }
    }
    return found;
}

std::vector<std::string> Census::textsOf(int column) const {
    std::vector<std::string> texts;
    texts.reserve(rows.size());
    for (const int row : rows) {
        texts.push_back(sheet.covering(row, column).shown());
    }
    return texts;
}

void Census::ask(Question::Topic topic, const Message& cause, int column) {
    const auto filled = std::ranges::find_if(rows, [&](int row) { return !sheet.at(row, column).empty(); });
    if (!question && filled != rows.end()) {
        question = Question(
            topic,
            cause.arg(shortened(sheet.at(*filled, column).shown())).arg(sheet.nameOfCell(*filled, column)));
    }
}

} // namespace plumbline
