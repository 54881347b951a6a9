#include "core/record/series.h"

#include "core/base/bundle.h"
#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace plumbline {
namespace {

template <class Time>
bool strictlyIncreases(const std::vector<Time>& times) {
    return std::ranges::adjacent_find(times, std::greater_equal()) == times.end();
}

template <class Item>
std::vector<Item> withInserted(const std::vector<Item>& items, std::size_t place, Item item) {
    std::vector<Item> all;
    all.reserve(items.size() + 1);
    all.append_range(std::span(items).first(place));
    all.push_back(item);
    all.append_range(std::span(items).subspan(place));
    return all;
}

} // namespace

std::optional<double> Series::at(Instant time) const {
    const auto found = std::ranges::lower_bound(*times, time);
    return found != times->end() && *found == time ? std::optional((*values)[found - times->begin()])
                                                   : std::nullopt;
}

Series Series::with(Instant time, double value) const {
    const auto place = std::ranges::lower_bound(*times, time) - times->begin();
    if (!at(time)) {
        return {withInserted(*times, place, time), withInserted(*values, place, value)};
    }
    std::vector<double> newValues = *values;
    newValues[place] = value;
    return {times, std::move(newValues)};
}

void Series::checkIntact() const {
    requireIntact(times->size() == values->size() && strictlyIncreases(*times) &&
                      asVector(*values).allFinite(),
                  "readings");
    requireIntact(empty() ||
                      (times->front() >= startOf(earliestDay) && times->back() < startOf(latestDay + 1)),
                  "reading times");
}

DailySeries DailySeries::within(DayRange range) const {
    const auto first = std::ranges::lower_bound(days, range.first) - days.begin();
    const auto end = std::max(first, std::ranges::upper_bound(days, range.last) - days.begin());
    return {{days.begin() + first, days.begin() + end}, {values.begin() + first, values.begin() + end}};
}

double DailySeries::on(Day day) const {
    const auto found = std::ranges::lower_bound(days, day);
    return found != days.end() && *found == day ? values[found - days.begin()] : missing;
}

int DailySeries::usualInterval() const {
    if (size() < 2) {
        return 1;
    }
    Vector intervals(std::ssize(days) - 1);
    for (Index i = 0; i < intervals.size(); ++i) {
        intervals[i] = days[i + 1] - days[i];
    }
    return static_cast<int>(std::lround(median(intervals)));
}

void DailySeries::checkIntact() const {
    requireIntact(days.size() == values.size() && strictlyIncreases(days), "daily values");
    if (!empty()) {
        span().checkIntact();
    }
}

int intervalAround(std::span<const Day> days, std::ptrdiff_t next) {
    constexpr std::ptrdiff_t reach = 5;
    const auto medianOver = [days](std::ptrdiff_t first, std::ptrdiff_t end) {
        std::vector<int> intervals;
        for (auto i = std::max<std::ptrdiff_t>(first, 1); i < std::min(end, std::ssize(days)); ++i) {
            intervals.push_back(days[i] - days[i - 1]);
        }
        std::ranges::sort(intervals);
        return intervals.empty() ? 1 : intervals[(intervals.size() - 1) / 2];
    };
    return std::max(medianOver(next - reach, next), medianOver(next + 1, next + 1 + reach));
}

Series toSeries(const DailySeries& daily) {
    std::vector<Instant> times(daily.size());
    std::ranges::transform(daily.days, times.begin(), startOf);
    return {std::move(times), daily.values};
}

} // namespace plumbline
