#include "core/project/round.h"

#include "core/base/packed_column.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

std::optional<LastReading> lastReadingBefore(const Instrument& series, Instant time) {
    const std::vector<Instant>& times = *series.readings.times;
    for (auto i = std::ranges::lower_bound(times, time) - times.begin() - 1; i >= 0; --i) {
        if (!series.isMasked(times[i])) {
            return LastReading{times[i], (*series.readings.values)[i]};
        }
    }
    return std::nullopt;
}

Message doubtAbout(const Instrument& series, Instant time, double value) {
    constexpr int threeYears = 1096;
    constexpr std::size_t fewestChanges = 8;
    const std::optional<LastReading> last = lastReadingBefore(series, time);
    if (!last) {
        return {};
    }
    const Day lastDay = dayOf(last->time);
    const int gap = std::max(1, dayOf(time) - lastDay);
    const DailySeries past = series.daily({lastDay - threeYears - gap, lastDay});
    std::vector<double> changes;
    for (std::size_t later = 0, earlier = 0; later < past.size(); ++later) {
        while (earlier + 1 < later && past.days[later] - past.days[earlier + 1] >= gap) {
            ++earlier;
        }
        if (past.days[later] - past.days[earlier] >= gap) {
            changes.push_back(std::abs(past.values[later] - past.values[earlier]));
        }
    }
    if (changes.size() < fewestChanges) {
        return {};
    }
    const int decimals = shownDecimals(series.readings);
    const double usual = std::max(quantile(asVector(changes), 0.98), std::pow(10.0, -decimals));
    const double change = (value - series.offsetOn(dayOf(time))) - (last->value - series.offsetOn(lastDay));
    return std::abs(change) <= 2 * usual
               ? Message()
               : Message::tr("Unlikely: it seldom changes by over %1 in such a time. Read it again.")
                     .arg(usual, decimals);
}

int shownDecimals(const Series& readings) {
    constexpr Index sample = 400;
    const auto all = asVector(*readings.values);
    const auto latest = all.tail(std::min(all.size(), sample));
    if (latest.size() == 0) {
        return 0;
    }
    const double range = quantile(latest, 0.99) - quantile(latest, 0.01);
    const int resolving = PackedColumn::placesFor(range > 0 ? range : std::abs(latest[0]), 3);
    const PackedColumn exact = PackedColumn::exact(latest);
    return exact.plain->empty() && exact.decimals <= resolving + 1 ? exact.decimals : resolving;
}

} // namespace plumbline
