#include "core/import/column_reader.h"

#include "core/base/numbers.h"
#include "core/import/notation/numbers.h"
#include "core/import/omission_log.h"

#include <set>

namespace plumbline {
namespace {

/// The codes for "no reading" among the values. One that true readings come close to is a reading itself.
std::set<double> gapCodesIn(const std::vector<double>& values) {
    std::set<double> codes;
    std::ranges::copy_if(values, std::inserter(codes, codes.end()), isGapCode);
    std::erase_if(codes, [&](double code) {
        return std::abs(code) < 1e20 && std::ranges::any_of(
                                            values,
                                            [code](double value) {
                                                return std::abs(value - code) < 0.03 * std::abs(code) &&
                                                       !isGapCode(value);
                                            });
    });
    return codes;
}

bool countsRows(const ColumnHead& head, const std::vector<double>& values) {
    if (!std::ranges::all_of(values, [](double value) { return value == std::floor(value); })) {
        return false;
    }
    const auto stepsBy = [&](double step) {
        return std::ranges::adjacent_find(
                   values, [step](double one, double next) { return next - one != step; }) == values.end();
    };
    const bool fromStart = head.column == 0 || std::min(values.front(), values.back()) <= 1;
    return head.meaning == Meaning::Counter || head.heading == "#" ||
           (values.size() >= 5 && head.unit.empty() && head.meaning == Meaning::None && fromStart &&
            (stepsBy(1) || stepsBy(-1)));
}

Message doubtAbout(const ColumnHead& head, const std::vector<double>& values, std::size_t words,
                   std::size_t conflicts) {
    if (values.empty()) {
        return Message::tr("It holds no readings");
    }
    if (countsRows(head, values)) {
        return Message::tr("It counts the rows");
    }
    if (head.name.empty()) {
        return Message::tr("It has no heading");
    }
    if (isOfCalendar(head.meaning)) {
        return Message::tr("It is a part of the date");
    }
    if (isAnyOf(head.meaning, {Meaning::PointName, Meaning::Section, Meaning::Chainage, Meaning::Unit})) {
        return Message::tr("It describes the points");
    }
    if (head.meaning == Meaning::Tailwater) {
        return Message::tr("It is the tailwater level");
    }
    if (conflicts >= std::max<std::size_t>(4, values.size())) {
        return Message::tr(
            "Its dates repeat with different values, as if a column of points or of times were missing");
    }
    return words > 2 * values.size() ? Message::tr("It holds mostly text") : Message();
}

} // namespace

std::vector<double> ColumnReader::valuesOf(int column, std::span<const int> rows) const {
    std::vector<double> values;
    values.reserve(rows.size());
    for (const int row : rows) {
        const SheetCell cell = m_sheet.at(row, column);
        values.push_back(cell.kind == SheetCell::Kind::Number
                             ? cell.number
                             : parseNumber(cell.text, m_mark).value_or(missing));
    }
    return values;
}

Shared<std::vector<Instant>> ColumnReader::share(std::vector<Instant> times) {
    if (times != *m_lastTimes) {
        times.shrink_to_fit();
        m_lastTimes = std::move(times);
    }
    return m_lastTimes;
}

FoundSeries ColumnReader::read(const ColumnHead& head, std::span<const int> rows,
                               const std::vector<Instant>& rowTimes) {
    FoundSeries found{.heading = head.heading, .meaning = head.meaning, .source = m_source};
    OmissionLog log(m_sheet, m_source, found.findings.omissions, m_room);
    std::vector<double> values = valuesOf(head.column, rows);
    const std::set<double> gapCodes = gapCodesIn(values);
    std::vector<Instant> times;
    std::size_t words = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const int row = rows[i];
        const double value = values[i];
        if (std::isnan(value)) {
            if (const SheetCell cell = m_sheet.at(row, head.column); !cell.empty()) {
                const bool gap = cell.kind == SheetCell::Kind::Text && isGapText(cell.text);
                words += gap ? 0 : 1;
                log.addCell(row, head.column, gap ? OmissionReason::Gap : OmissionReason::NotANumber);
            }
        } else if (gapCodes.contains(value)) {
            log.addCell(row, head.column, OmissionReason::GapCode);
        } else if (times.empty() || times.back() != rowTimes[row]) {
            values[times.size()] = value;
            times.push_back(rowTimes[row]);
        } else if (const double kept = values[times.size() - 1]; isSameReading(kept, value)) {
            log.addCell(row, head.column, OmissionReason::Repeated);
        } else if (Listing<Conflict>& conflicts = found.findings.conflicts; conflicts.items.size() < m_room) {
            conflicts.add(
                {{}, times.back(), kept, value, m_source + ' ' + m_sheet.nameOfCell(row, head.column)});
        } else {
            ++conflicts.total;
        }
    }
    values.resize(times.size());
    values.shrink_to_fit();
    found.doubt = doubtAbout(head, values, words, found.findings.conflicts.total);
    found.point.name = head.name.empty() ? '(' + columnName(head.column) + ')' : head.name;
    found.point.unit = head.unit;
    found.point.kind = head.kind;
    found.point.position = head.position;
    found.point.readings = {share(std::move(times)), std::move(values)};
    return found;
}

} // namespace plumbline
