#include "core/record/history.h"

#include <algorithm>

namespace plumbline {

Record recordUntil(Record record, Day last) {
    const auto cut = [last](Instrument& instrument) {
        const Series& all = instrument.readings;
        const auto kept =
            std::ranges::upper_bound(*all.times, last, {}, [](Instant time) { return dayOf(time); }) -
            all.times->begin();
        if (kept < std::ssize(all)) {
            instrument.readings = {std::vector(all.times->begin(), all.times->begin() + kept),
                                   std::vector(all.values->begin(), all.values->begin() + kept)};
        }
    };
    std::ranges::for_each(record.loads, cut);
    std::ranges::for_each(record.points, cut);
    std::erase_if(record.events, [last](const Event& event) { return event.day > last; });
    return record;
}

} // namespace plumbline
