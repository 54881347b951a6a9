#include "core/import/reading/column_reader.h"

#include "core/import/notation/numbers.h"
#include "core/import/reading/time_axis.h"

namespace plumbline {
namespace {

constexpr std::size_t shortestCount = 5;   ///< Fewer whole numbers in a row may be readings by chance.
constexpr std::size_t wordsPerReading = 2; ///< Any more, and the column holds remarks.
constexpr std::size_t readingsPerConflict = 3;
constexpr std::size_t rowsFetchedTogether = 64;

bool countsRows(const ColumnHead& head, int column, const std::vector<double>& values) {
    if (!std::ranges::all_of(values, [](double value) { return value == std::floor(value); })) {
        return false;
    }
    const auto stepsBy = [&](double step) {
        return std::ranges::adjacent_find(
                   values, [step](double one, double next) { return next - one != step; }) == values.end();
    };
    const bool fromStart = column == 0 || std::min(values.front(), values.back()) <= 1;
    return head.meaning == Meaning::Counter ||
           (values.size() >= shortestCount && head.unit.empty() && head.meaning == Meaning::None &&
            !looksLikeCode(head.name) && fromStart && (stepsBy(1) || stepsBy(-1)));
}

Message doubtAbout(const ColumnHead& head, int column, const std::vector<double>& values, std::size_t words) {
    if (values.empty()) {
        return {};
    }
    if (countsRows(head, column, values)) {
        return Message::tr("It counts the rows");
    }
    if (head.name.empty()) {
        return Message::tr("It has no heading");
    }
    if (isAnyOf(head.meaning, {Meaning::Time, Meaning::Year, Meaning::Month, Meaning::DayOfMonth})) {
        return Message::tr("It is a part of the date");
    }
    if (isAnyOf(head.meaning, {Meaning::PointName, Meaning::Section, Meaning::Chainage})) {
        return Message::tr("It describes the points");
    }
    if (namesFlag(head.lowest)) {
        return Message::tr("It rates the readings");
    }
    return words > wordsPerReading * values.size() ? Message::tr("It holds mostly text") : Message();
}

std::optional<Question> queryAboutRepeats(const Listing<Conflict>& conflicts, std::size_t readings) {
    if (conflicts.total < 2 || readingsPerConflict * conflicts.total < readings || conflicts.items.empty()) {
        return std::nullopt;
    }
    return Question(
        Question::Topic::Names,
        Message::tr("%1 gives a second value for %2, and so do many other cells, as if a column of "
                    "points or of times had been missed.")
            .arg(conflicts.items.front().source)
            .arg(isoDateTime(conflicts.items.front().time)));
}

template <class T>
Shared<std::vector<T>> sharedWith(Shared<std::vector<T>>& last, std::vector<T> list) {
    if (list != *last) {
        list.shrink_to_fit();
        last = std::move(list);
    }
    return last;
}

} // namespace

ColumnReader::ColumnReader(const Worksheet& sheet, const Shared<SheetPlace>& place, const Mapping& mapping,
                           std::size_t room)
    : m_sheet(sheet),
      m_place(place),
      m_mark(mapping.dialect.decimalMark.value_or(DecimalMark::Point)),
      m_missingWords(mapping.missing),
      m_room(room) {
    for (const std::string& code : mapping.missing) {
        if (const auto number = looseNumber(code)) {
            m_missingNumbers.push_back(*number);
        }
    }
}

std::variant<double, OmissionReason> ColumnReader::valueOf(const SheetCell& cell) const {
    if (const auto number =
            cell.kind == SheetCell::Kind::Number ? cell.number : parseNumber(cell.text, m_mark)) {
        if (std::ranges::contains(m_missingNumbers, *number)) {
            return OmissionReason::GapCode;
        }
        return *number;
    }
    const bool gap = cell.kind == SheetCell::Kind::Text &&
                     (isGapText(cell.text) || std::ranges::contains(m_missingWords, cell.text));
    return gap ? OmissionReason::Gap : OmissionReason::NotANumber;
}

FoundSeries ColumnReader::read(const ColumnHead& head, int column, std::span<const int> rows,
                               const std::vector<Instant>& rowTimes) {
    FoundSeries found{.heading = head.heading, .lowest = head.lowest, .meaning = head.meaning};
    found.point.name = head.name.empty() ? '(' + columnName(column) + ')' : head.name;
    OmissionLog log(found.findings, m_room);
    std::vector<Instant> times;
    std::vector<double> values;
    std::vector<int> keptRows;
    times.reserve(rows.size());
    values.reserve(rows.size());
    keptRows.reserve(rows.size());
    std::size_t words = 0;
    const auto leaveOut = [&](int row, OmissionReason reason) {
        words += reason == OmissionReason::NotANumber ? 1 : 0;
        log.addCell(*m_place, {row, column, found.point.name, rowTimes[row], m_sheet.at(row, column).shown()},
                    reason);
    };
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i % rowsFetchedTogether == 0) {
            m_sheet.prefetch(rows.subspan(i, std::min(rowsFetchedTogether, rows.size() - i)), column);
        }
        const int row = rows[i];
        const SheetCell cell = m_sheet.at(row, column);
        if (cell.empty()) {
            continue;
        }
        const Instant time = rowTimes[row];
        const auto read = valueOf(cell);
        const double* const value = std::get_if<double>(&read);
        if (!value || time <= futureTime) {
            leaveOut(row, value ? *faultOfTime(time) : std::get<OmissionReason>(read));
        } else if (times.empty() || times.back() != time) {
            times.push_back(time);
            values.push_back(*value);
            keptRows.push_back(row);
        } else if (isSameReading(values.back(), *value)) {
            leaveOut(row, OmissionReason::Repeated);
        } else if (isGapCode(values.back())) {
            leaveOut(std::exchange(keptRows.back(), row), OmissionReason::GapCode);
            values.back() = *value;
        } else if (Listing<Conflict>& conflicts = found.findings.conflicts; conflicts.items.size() < m_room) {
            conflicts.add(
                {{}, time, values.back(), *value, m_place->source + ' ' + m_place->cell(row, column)});
        } else {
            ++conflicts.total;
        }
    }
    for (const int row : head.unreadRows) {
        log.addCell(*m_place, {row, column, found.point.name, 0, m_sheet.covering(row, column).shown()},
                    OmissionReason::NoPosition);
    }
    values.shrink_to_fit();
    found.doubt = doubtAbout(head, column, values, words);
    found.query = queryAboutRepeats(found.findings.conflicts, values.size());
    found.point.unit = head.unit;
    found.point.kind = head.kind;
    found.point.position = head.position;
    found.point.readings = {sharedWith(m_last.times, std::move(times)), std::move(values)};
    found.origins.push_back({m_place, column, m_last.times, sharedWith(m_last.rows, std::move(keptRows))});
    return found;
}

} // namespace plumbline
