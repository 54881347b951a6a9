#include "core/record/instrument.h"

#include "core/base/bundle.h"

#include <algorithm>

namespace plumbline {

EnumNames<DailyAggregate> namesOf(DailyAggregate /*tag*/) {
    return {{DailyAggregate::Mean, "mean", Message::tr("Mean")},
            {DailyAggregate::Sum, "sum", Message::tr("Sum")}};
}

bool Instrument::isMasked(Instant time) const {
    return std::ranges::any_of(masks,
                               [time](const Mask& mask) { return mask.first <= time && time <= mask.last; });
}

double Instrument::offsetOn(Day day) const {
    double offset = 0;
    for (const Replacement& replacement : replacements) {
        offset += replacement.day <= day ? replacement.offset : 0;
    }
    return offset;
}

DailySeries Instrument::daily(DayRange range) const {
    const std::vector<Instant>& times = *readings.times;
    DailySeries result;
    std::size_t i = std::ranges::lower_bound(times, startOf(range.first)) - times.begin();
    while (i < times.size() && dayOf(times[i]) <= range.last) {
        const Day day = dayOf(times[i]);
        double sum = 0;
        int count = 0;
        for (; i < times.size() && times[i] < startOf(day + 1); ++i) {
            if (!isMasked(times[i])) {
                sum += (*readings.values)[i];
                ++count;
            }
        }
        if (count == 0) {
            continue;
        }
        result.days.push_back(day);
        result.values.push_back((aggregate == DailyAggregate::Sum ? sum : sum / count) - offsetOn(day));
    }
    return result;
}

void Instrument::checkIntact() const {
    requireIntact(isInCalendar(retired.value_or(0)), "day of retirement");
}

} // namespace plumbline
