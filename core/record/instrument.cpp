#include "core/record/instrument.h"

#include <algorithm>

namespace plumbline {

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

DailySeries Instrument::daily() const {
    const std::vector<Instant>& times = *readings.times;
    DailySeries result;
    for (std::size_t i = 0; i < times.size();) {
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
        result.values.push_back(sum / count - offsetOn(day));
    }
    return result;
}

} // namespace plumbline
