#include "core/import/time_axis.h"

#include "core/import/notation/dates.h"

namespace plumbline {
namespace {

bool hasNumericDates(const ColumnCensus& column) {
    return column.numericDates > 0 && column.numericDates >= 0.9 * column.numbers;
}

int datesIn(const ColumnCensus& column) {
    return column.dates + (hasNumericDates(column) ? column.numericDates : 0);
}

bool isDateColumn(const ColumnCensus& column) {
    return datesIn(column) > 0 && (hasNumericDates(column) || column.dates >= column.numbers);
}

bool isValueColumn(const ColumnCensus& column) {
    return column.numbers > 0 && !isDateColumn(column) && column.heading == Meaning::None;
}

/// Orders columns by their claim to be the readings' dates.
std::tuple<bool, int, int> claimOf(const ColumnCensus& column, int mostDates) {
    return {column.heading == Meaning::Date && 2 * datesIn(column) >= mostDates, column.dates,
            datesIn(column)};
}

std::optional<int> wholeNumberAt(const Worksheet& sheet, int row, int column) {
    const auto number = looseNumber(sheet.covering(row, column));
    const bool whole = number && *number >= 0 && *number < 10'000 && *number == std::floor(*number);
    return whole ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

int columnHeaded(const std::vector<ColumnCensus>& census, Meaning meaning) {
    const auto found = std::ranges::find_if(census, [meaning](const ColumnCensus& column) {
        return column.heading == meaning && column.numbers > 0;
    });
    return found == census.end() ? -1 : static_cast<int>(found - census.begin());
}

} // namespace

bool TimeAxis::uses(int column) const {
    return column == date || column == month || column == day || column == clock ||
           std::ranges::count(hourMinuteSecond, column) > 0;
}

bool TimeAxis::isDated(const Worksheet& sheet, int row) const {
    return unwrittenDate(sheet, row) || (month < 0 && parseDate(sheet.covering(row, date).text));
}

std::optional<Instant> TimeAxis::unwrittenDate(const Worksheet& sheet, int row) const {
    if (month >= 0) {
        const auto part = [&](int column) {
            return column < 0 ? 1 : wholeNumberAt(sheet, row, column).value_or(0);
        };
        const auto found = dayOf(Date{part(date), part(month), part(day)});
        return found ? std::optional(startOf(*found)) : std::nullopt;
    }
    const SheetCell cell = sheet.covering(row, date);
    if (cell.kind == SheetCell::Kind::Date) {
        return static_cast<Instant>(cell.number);
    }
    const auto number = numeric ? looseNumber(cell) : std::nullopt;
    return number ? fromNumericDate(*number, sheet.datesSince1904) : std::nullopt;
}

std::optional<int> TimeAxis::timeOfDay(const Worksheet& sheet, int row) const {
    if (const SheetCell cell = clock < 0 ? SheetCell{} : sheet.covering(row, clock); !cell.empty()) {
        return cell.kind == SheetCell::Kind::Time ? static_cast<int>(cell.number) : parseTimeOfDay(cell.text);
    }
    int seconds = 0;
    for (const int column : hourMinuteSecond) {
        const bool absent = column < 0 || sheet.covering(row, column).empty();
        const auto part = absent ? 0 : wholeNumberAt(sheet, row, column);
        if (!part || *part > 59) {
            return std::nullopt;
        }
        seconds = (seconds * 60) + *part;
    }
    return seconds <= secondsPerDay ? std::optional(seconds) : std::nullopt;
}

TimeAxes::TimeAxes(const Worksheet& sheet) {
    const std::vector<ColumnCensus> census = takeCensus(sheet);
    findDateColumns(census);
    findDateParts(census);
    if (!m_axes.empty()) {
        m_datesFollowValues =
            std::none_of(census.begin() + m_axes.back().date, census.end(), isValueColumn) &&
            std::any_of(census.begin(), census.begin() + m_axes.front().date, isValueColumn);
        attachTimesOfDay(census);
    }
    for (int column = 0; column < std::ssize(census); ++column) {
        m_holdsValues.push_back(census[column].numbers > 0 && !uses(column));
    }
}

void TimeAxes::findDateColumns(const std::vector<ColumnCensus>& census) {
    int mostDates = 0;
    for (const ColumnCensus& column : census) {
        mostDates = std::max(mostDates, isDateColumn(column) ? datesIn(column) : 0);
    }
    bool valuesBetween = true;
    for (int index = 0; index < std::ssize(census); ++index) {
        const ColumnCensus& column = census[index];
        valuesBetween = valuesBetween || isValueColumn(column);
        // A date in a note, or a column of installation dates, is no time axis.
        const bool varies = column.distinctDates > 2 && 2 * column.distinctDates > column.dates;
        if (!isDateColumn(column) ||
            (column.heading != Meaning::Date && !varies && datesIn(column) != mostDates)) {
            continue;
        }
        const TimeAxis axis{.date = index, .numeric = hasNumericDates(column)};
        if (valuesBetween && (m_axes.empty() || column.heading == Meaning::Date || varies)) {
            m_axes.push_back(axis);
            valuesBetween = false;
        } else if (claimOf(column, mostDates) > claimOf(census[m_axes.back().date], mostDates)) {
            m_axes.back() = axis;
        }
    }
}

void TimeAxes::findDateParts(const std::vector<ColumnCensus>& census) {
    const TimeAxis parts{.date = columnHeaded(census, Meaning::Year),
                         .month = columnHeaded(census, Meaning::Month),
                         .day = columnHeaded(census, Meaning::DayOfMonth)};
    if (parts.date >= 0 && parts.month >= 0 && std::ranges::all_of(m_axes, [&](const TimeAxis& axis) {
            return 2 * datesIn(census[axis.date]) < census[parts.date].numbers;
        })) {
        m_axes = {parts};
    }
}

void TimeAxes::attachTimesOfDay(const std::vector<ColumnCensus>& census) {
    for (int index = 0; index < std::ssize(census); ++index) {
        const ColumnCensus& column = census[index];
        TimeAxis& axis = m_axes[indexFor(index)];
        if (column.times > column.numbers + column.dates && axis.clock < 0) {
            axis.clock = index;
        } else if (column.heading >= Meaning::Hour && column.numbers > 0) {
            axis.hourMinuteSecond[static_cast<int>(column.heading) - static_cast<int>(Meaning::Hour)] = index;
        }
    }
}

std::size_t TimeAxes::indexFor(int column) const {
    const auto after = std::ranges::upper_bound(m_axes, column, {}, &TimeAxis::date) - m_axes.begin();
    return std::clamp<std::ptrdiff_t>(m_datesFollowValues ? after : after - 1, 0, std::ssize(m_axes) - 1);
}

bool TimeAxes::uses(int column) const {
    return std::ranges::any_of(m_axes, [column](const TimeAxis& axis) { return axis.uses(column); });
}

bool TimeAxes::isDated(const Worksheet& sheet, int row) const {
    return std::ranges::any_of(m_axes, [&](const TimeAxis& axis) { return axis.isDated(sheet, row); });
}

} // namespace plumbline
