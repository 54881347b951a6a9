#include "core/import/reading/time_axis.h"

#include "core/base/plain_text.h"
#include "core/import/notation/date_format.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/headings.h"
#include "core/import/notation/numbers.h"

#include <charconv>

namespace plumbline {
namespace {

constexpr int mostDaysAhead = 2;

/// The whole number in "3", "03" or "3月".
std::optional<int> countIn(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest(end, text.data() + text.size());
    const bool whole = error == std::errc() && number >= 0 && number < 10'000 &&
                       (looseNumber(text) == number || std::ranges::none_of(rest, isDigit));
    return whole ? std::optional(number) : std::nullopt;
}

Instant timeOn(Date date) {
    const auto day = dayOf(date);
    return day ? startOf(*day) : noDate;
}

std::optional<int> clockIn(const SheetCell& cell) {
    if (cell.kind == SheetCell::Kind::Time || cell.kind == SheetCell::Kind::Date) {
        const auto time = static_cast<Instant>(cell.number);
        return static_cast<int>(cell.kind == SheetCell::Kind::Time ? time : time - startOf(dayOf(time)));
    }
    if (const auto seconds = parseTimeOfDay(cell.text)) {
        return seconds;
    }
    if (const auto date = parseDate(cell.text)) {
        return date->seconds;
    }
    const double fraction = looseNumber(cell.shown()).value_or(-1);
    return fraction >= 0 && fraction < 1 ? std::optional<int>(std::lround(fraction * secondsPerDay))
                                         : std::nullopt;
}

class RowDater {
public:
    RowDater(const Worksheet& sheet, const Mapping& mapping, const TimeAxis& axis)
        : m_sheet(sheet),
          m_axis(axis),
          m_format(mapping.dateFormat, sheet.datesSince1904),
          m_order(mapping.dialect.dateOrder.value_or(DateOrder::DayFirst)),
          m_sharingNames(mapping.datesOnce ? mapping.columnsOf(ColumnUse::Name) : std::vector<int>()),
          m_times(sheet.rowCount(), noDate) {}

    std::vector<Instant> run(int firstRow, ImportFindings& findings, const Progress& progress) {
        for (int row = firstRow; row < m_sheet.rowCount(); ++row) {
            progress.throwIfCancelled();
            m_times[row] = timeOf(row);
            const bool isSpacer =
                m_times[row] == noDate && !m_sharingNames.empty() && m_sheet.filledColumns(row).empty();
            m_above = isSpacer ? m_above : m_times[row];
        }
        // Among full dates, a month alone labels that month's mean or extreme.
        if (std::ssize(m_months) + std::ranges::count(m_times, noDate) < std::ssize(m_times)) {
            undate(m_months);
        }
        if (m_falls > m_rises) { // With the newest first, a blank may as well belong to the date below it.
            undate(m_carried);
        }
        std::ranges::replace_if(
            m_times, [end = startOfFuture()](Instant time) { return time >= end; }, futureTime);
        if (m_hasZone) {
            findings.note(Message::tr("Times are taken as written. Their time zones are not applied."));
        }
        if (m_hasShortYear) {
            findings.note(Message::tr("Years of two digits are taken to lie between 1950 and 2049."));
        }
        return std::move(m_times);
    }

private:
    bool has(ColumnUse use) const { return m_axis.parts.contains(use); }
    SheetCell cellOf(int row, ColumnUse use) const {
        const auto part = m_axis.parts.find(use);
        return part == m_axis.parts.end() ? SheetCell{} : m_sheet.covering(row, part->second);
    }
    void undate(const std::vector<int>& rows) {
        for (const int row : rows) {
            m_times[row] = noDate;
        }
    }

    Instant timeOf(int row) {
        m_carries = false;
        Instant time = has(ColumnUse::Date) ? dateIn(row, m_above) : dateFromParts(row, m_above);
        if (time != noDate && time % secondsPerDay == 0 && m_axis.parts.size() > 1) {
            const auto seconds = timeOfDay(row);
            time = seconds && isInCalendar(dayOf(time + *seconds)) ? time + *seconds : badTime;
        }
        if (m_carries) {
            m_carried.push_back(row);
            return time >= m_above ? time : noDate;
        }
        if (!faultOfTime(time)) {
            m_rises += m_last != noDate && dayOf(time) > dayOf(m_last) ? 1 : 0;
            m_falls += m_last != noDate && dayOf(time) < dayOf(m_last) ? 1 : 0;
            m_last = time;
        }
        return time;
    }

    Instant dateIn(int row, Instant above) {
        using enum ColumnUse;
        const SheetCell cell = m_sheet.covering(row, m_axis.anchor);
        if (cell.kind == SheetCell::Kind::Date) {
            return static_cast<Instant>(cell.number);
        }
        if (cell.empty()) {
            const bool isTimed =
                !(cellOf(row, Time).empty() && cellOf(row, HourMinute).empty() && cellOf(row, Hour).empty());
            const bool isNamed = std::ranges::any_of(m_sharingNames, [&](int column) {
                const SheetCell name = m_sheet.at(row, column);
                return !name.empty() && !namesSummary(name.text);
            });
            if (faultOfTime(above) || !(isTimed || isNamed)) {
                return noDate;
            }
            m_carries = !isNamed;
            return isTimed ? startOf(dayOf(above)) : above;
        }
        if (const auto time = m_format.empty() ? std::nullopt : m_format.read(cell.shown());
            time || m_format.isPattern()) {
            return time.value_or(noDate);
        }
        // With one reading on each row, most rows repeat the date above.
        if (std::exchange(m_lastText, cell.text) != cell.text) {
            m_lastWritten = parseDate(cell.text);
        }
        const std::optional<WrittenDate>& date = m_lastWritten;
        if (!date) {
            return noDate;
        }
        m_hasZone = m_hasZone || date->hasZone;
        m_hasShortYear = m_hasShortYear || date->hasShortYear();
        if (date->isMonth && has(DayOfMonth)) {
            const plumbline::Date month = dateOf(dayOf(*date->read(m_order)));
            return timeOn({month.year, month.month, countIn(cellOf(row, DayOfMonth).shown()).value_or(0)});
        }
        m_months.insert(m_months.end(), date->isMonth ? 1 : 0, row);
        return date->read(m_order).value_or(noDate);
    }

    Instant dateFromParts(int row, Instant above) {
        const Date before = faultOfTime(above) ? Date{-1, 0, 0} : dateOf(dayOf(above));
        const auto part = [&](ColumnUse use, int ifBlank) {
            const std::string text = cellOf(row, use).shown();
            m_carries = m_carries || (has(use) && text.empty());
            return !has(use) ? 1 : text.empty() ? ifBlank : countIn(text).value_or(monthNamed(text));
        };
        const bool hasFinerPart = has(ColumnUse::DayOfMonth) || has(ColumnUse::DayOfYear);
        const int year = part(ColumnUse::Year, has(ColumnUse::Month) || hasFinerPart ? before.year : -1);
        if (year <= 0 && cellOf(row, ColumnUse::Year).text != "00") {
            return noDate;
        }
        const Instant time = timeOn({fullYear(year), part(ColumnUse::Month, hasFinerPart ? before.month : 0),
                                     part(ColumnUse::DayOfMonth, 0)});
        const int dayOfYear = part(ColumnUse::DayOfYear, 0);
        const Instant moved = time == noDate ? noDate : time + startOf(dayOfYear - 1);
        return moved != noDate && dateOf(dayOf(moved)).year == fullYear(year) ? moved : noDate;
    }

    /// 0 if its cells are empty, and nothing if they are no time.
    std::optional<int> timeOfDay(int row) const {
        using enum ColumnUse;
        std::optional<int> seconds = 0;
        if (const SheetCell clock = cellOf(row, Time); !clock.empty()) {
            seconds = clockIn(clock);
        } else if (const SheetCell spelt = cellOf(row, HourMinute); !spelt.empty()) {
            seconds = looseNumber(spelt.shown()) ? parseHourMinute(spelt.shown()) : clockIn(spelt);
        }
        for (const auto& [use, size, most] :
             {std::tuple(Hour, 3600, 24), {Minute, 60, 59}, {Second, 1, 59}}) {
            if (const SheetCell cell = cellOf(row, use); seconds && !cell.empty()) {
                const double count = looseNumber(cell.shown()).value_or(-1);
                seconds = count >= 0 && count < most + 1
                              ? std::optional<int>(*seconds + std::lround(count * size))
                              : std::nullopt;
            }
        }
        if (const SheetCell half = cellOf(row, HalfDay); seconds && !half.empty()) {
            constexpr int noon = secondsPerDay / 2;
            const auto afternoon = isAfternoon(half.text);
            seconds = afternoon ? std::optional((*seconds % noon) + (*afternoon ? noon : 0)) : std::nullopt;
        }
        return seconds <= secondsPerDay ? seconds : std::nullopt;
    }

    const Worksheet& m_sheet;
    const TimeAxis& m_axis;
    DateFormat m_format;
    DateOrder m_order;
    std::vector<int> m_sharingNames; ///< The columns of names, if a date goes on for the named rows under it.
    std::vector<Instant> m_times;
    std::vector<int> m_months;  ///< Rows that give no day.
    std::vector<int> m_carried; ///< Rows that take a part of their date from the row above.
    bool m_carries = false;     ///< Whether the present row does.
    std::string_view m_lastText;
    std::optional<WrittenDate> m_lastWritten;
    Instant m_above = noDate; ///< The time that the present row may take over.
    Instant m_last = noDate;
    int m_rises = 0;
    int m_falls = 0;
    bool m_hasZone = false;
    bool m_hasShortYear = false;
};

} // namespace

std::optional<OmissionReason> faultOfTime(Instant time) {
    if (time > futureTime) {
        return std::nullopt;
    }
    return time == noDate    ? OmissionReason::NoDate
           : time == badTime ? OmissionReason::BadTime
                             : OmissionReason::Future;
}

Instant startOfFuture() {
    return startOf(dayOf(now()) + mostDaysAhead + 1);
}

std::vector<TimeAxis> timeAxesOf(const Mapping& mapping) {
    std::vector<int> anchors = mapping.columnsOf(ColumnUse::Date);
    anchors = anchors.empty() ? mapping.columnsOf(ColumnUse::Year) : anchors;
    std::vector<TimeAxis> axes;
    std::ranges::transform(anchors, std::back_inserter(axes), [](int anchor) { return TimeAxis{anchor}; });
    const std::vector<int> values = mapping.columnsOf(ColumnUse::Values);
    const bool datesFollow = !axes.empty() && !values.empty() && values.back() < anchors.back();
    for (int column = 0; column < std::ssize(mapping.columns) && !axes.empty(); ++column) {
        const ColumnUse use = mapping.columns[column].use;
        const auto after = std::ranges::upper_bound(anchors, column) - anchors.begin();
        const auto index = datesFollow && holdsReadings(use) ? after : after - 1;
        TimeAxis& axis = axes[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(axes) - 1)];
        if (holdsReadings(use)) {
            axis.valueColumns.push_back(column);
        } else if (isDating(use)) {
            axis.parts.emplace(use, column);
        }
    }
    return axes;
}

std::vector<Instant> rowTimes(const Worksheet& sheet, const Mapping& mapping, const TimeAxis& axis,
                              ImportFindings& findings, const Progress& progress) {
    return RowDater(sheet, mapping, axis).run(mapping.rows.front().row + 1, findings, progress);
}

std::optional<int> partInHeading(std::string_view heading, ColumnUse use) {
    if (use == ColumnUse::TimeValues) {
        const auto seconds = parseTimeOfDay(heading);
        const auto hour = countIn(heading);
        return seconds || !hour ? seconds : *hour * 3600;
    }
    const int month = use == ColumnUse::MonthValues ? monthNamed(heading) : 0;
    return month > 0 ? month : countIn(heading);
}

std::vector<Instant> withPart(std::vector<Instant> times, ColumnUse use, int part) {
    const Instant end = startOfFuture();
    for (Instant& time : times) {
        if (!faultOfTime(time)) {
            Date date = dateOf(dayOf(time));
            (use == ColumnUse::MonthValues ? date.month : date.day) = part;
            time = use == ColumnUse::TimeValues ? startOf(dayOf(time)) + part : timeOn(date);
            time = time >= end ? futureTime : time;
        }
    }
    return times;
}

} // namespace plumbline
