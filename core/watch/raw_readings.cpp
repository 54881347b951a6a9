#include "core/watch/raw_readings.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// The lengths of the runs of equal values that an instrument has given.
class RunLengths {
public:
    void add(Index length) {
        m_lengths.push_back(static_cast<double>(length));
        m_readings += static_cast<double>(length);
    }

    bool isUnlikely(Index length) const {
        constexpr std::size_t fewestRuns = 8;
        constexpr std::size_t recentRuns = 1000;
        constexpr double chance = 1e-4;
        if (length < 3 || m_lengths.size() < fewestRuns) {
            return false;
        }
        const double repeats = (m_readings - static_cast<double>(m_lengths.size()) + 1) / (m_readings + 2);
        const auto recent = asVector(std::span(m_lengths).last(std::min(recentRuns, m_lengths.size())));
        return std::pow(repeats, length - 1) < chance &&
               static_cast<double>(length) >= 3 * quantile(recent, 0.99);
    }

private:
    std::vector<double> m_lengths;
    double m_readings = 0;
};

} // namespace

std::vector<Reading> rawReadings(const Instrument& instrument, DayRange range) {
    const std::vector<Instant>& times = *instrument.readings.times;
    std::vector<Reading> readings;
    for (auto time = std::ranges::lower_bound(times, startOf(range.first));
         time != times.end() && dayOf(*time) <= range.last; ++time) {
        if (!instrument.isMasked(*time)) {
            readings.push_back({*time, (*instrument.readings.values)[time - times.begin()] -
                                           instrument.offsetOn(dayOf(*time))});
        }
    }
    return readings;
}

std::vector<Reading> dailyRates(std::span<const Reading> readings) {
    std::vector<Reading> rates;
    std::size_t dayBefore = 0;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const auto since = [&now = readings[i]](const Reading& earlier) {
            const double days = static_cast<double>(now.time - earlier.time) / secondsPerDay;
            return (now.value - earlier.value) / std::max(1.0, days);
        };
        while (dayBefore < i && readings[i].time - readings[dayBefore + 1].time >= secondsPerDay) {
            ++dayBefore;
        }
        const double brief = since(readings[i > 0 ? i - 1 : 0]);
        const double daily = since(readings[dayBefore]);
        rates.push_back({readings[i].time, std::abs(brief) > std::abs(daily) ? brief : daily});
    }
    return rates;
}

std::vector<DaySpread> dailySpreads(const Instrument& instrument, DayRange range) {
    const DailySeries daily = instrument.daily(range);
    std::vector<DaySpread> days(daily.size());
    for (std::size_t i = 0; i < days.size(); ++i) {
        days[i] = {daily.days[i], daily.values[i], daily.values[i], daily.values[i]};
    }
    // The readings that add up to a day's total are not to be compared with it.
    if (instrument.aggregate == DailyAggregate::Sum) {
        return days;
    }
    auto day = days.begin();
    for (bool isFirst = true; const Reading& reading : rawReadings(instrument, range)) {
        if (dayOf(reading.time) != day->day) {
            ++day;
            isFirst = true;
        }
        day->lowest = isFirst ? reading.value : std::min(day->lowest, reading.value);
        day->highest = isFirst ? reading.value : std::max(day->highest, reading.value);
        isFirst = false;
    }
    return days;
}

std::vector<DayRange> stuckSpells(std::span<const DaySpread> days) {
    std::vector<DayRange> spells;
    RunLengths usual;
    for (auto first = days.begin(); first != days.end();) {
        const auto end = std::find_if(first + 1, days.end(), [&](const DaySpread& later) {
            return later.lowest != later.highest || later.lowest < first->lowest ||
                   later.lowest > first->highest || later.lowest != first[1].lowest;
        });
        if (usual.isUnlikely(end - first)) {
            spells.push_back({first[1].day, end[-1].day});
        } else {
            usual.add(end - first);
        }
        first = end;
    }
    return spells;
}

double resolutionOf(const VectorView& values) {
    std::vector<double> sorted = toStdVector(values);
    std::ranges::sort(sorted);
    const Index distinct = std::ssize(sorted) - std::ssize(std::ranges::unique(sorted));
    const auto levels = asVector(sorted).head(distinct);
    return distinct < 2 || 2 * distinct > values.size()
               ? 0
               : (levels.tail(distinct - 1) - levels.head(distinct - 1)).minCoeff();
}

} // namespace plumbline
