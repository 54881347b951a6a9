#include "core/study/characteristic_values.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

int missedRoundsIn(const DailySeries& readings, DayRange due) {
    const auto first = std::ranges::lower_bound(readings.days, due.first) - readings.days.begin();
    int missed = 0;
    // Each gap that reaches into the period, and last the one that is still open.
    for (auto next = std::max<std::ptrdiff_t>(first, 1);
         next <= std::ssize(readings.days) && readings.days[next - 1] < due.last; ++next) {
        const Day from = readings.days[next - 1];
        const Day to = next == std::ssize(readings.days) ? due.last + 1 : readings.days[next];
        const int interval = to - from > 1 ? intervalAround(readings.days, next) : 1;
        // A round may come up to half an interval late.
        for (Day round = from + interval; round + (interval / 2) < to; round += interval) {
            missed += due.contains(round) ? 1 : 0;
        }
    }
    return missed;
}

DayRange spanOrThrow(const Record& record) {
    if (const std::optional<DayRange> span = record.span()) {
        return *span;
    }
    throw Error(Message::tr("The project has no readings to report. Import some first."));
}

} // namespace

std::optional<Extremes> Extremes::of(const DailySeries& series) {
    if (series.empty()) {
        return {};
    }
    const auto values = asVector(series.values);
    Index highest = 0;
    Index lowest = 0;
    const double most = values.maxCoeff(&highest);
    const double least = values.minCoeff(&lowest);
    return Extremes{{most, series.days[highest]},
                    {least, series.days[lowest]},
                    values.mean(),
                    values.sum(),
                    static_cast<int>(values.size())};
}

CharacteristicValues characteristicValues(const Instrument& series, int year, Day today) {
    const DayRange days = daysOfYear(year);
    const DailySeries readings = series.daily({earliestDay, days.last});
    const DayRange due{days.first, std::min({days.last, today - 1, series.retired.value_or(latestDay) - 1})};
    return {series.name, Extremes::of(readings.within(days)),
            Extremes::of(readings.within({earliestDay, days.first - 1})),
            due.empty() ? 0 : missedRoundsIn(readings, due)};
}

void requireReadingsIn(const Record& record, int year) {
    const DayRange span = spanOrThrow(record);
    const int first = dateOf(span.first).year;
    const int last = dateOf(span.last).year;
    if (year < first || year > last) {
        throw Error(Message::tr("The project has no readings of %1. Choose a year from %2 to %3.")
                        .arg(year)
                        .arg(first)
                        .arg(last));
    }
}

int lastWholeYear(const Record& record) {
    constexpr int december = 12;
    const DayRange span = spanOrThrow(record);
    const Date last = dateOf(span.last);
    return std::max(dateOf(span.first).year, last.month == december ? last.year : last.year - 1);
}

} // namespace plumbline
