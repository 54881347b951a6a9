#include "core/watch/clock.h"

#include <algorithm>

namespace plumbline {

Day today() {
    return dayOf(now());
}

Day dayToJudge(const Record& record, std::optional<Day> endOfPeriod) {
    const std::optional<DayRange> span = record.simulated ? record.span() : std::nullopt;
    return std::min(today(), endOfPeriod.value_or(span ? span->last : latestDay));
}

std::optional<Day> lastCredibleDay(std::span<const Day> days) {
    constexpr std::size_t mostStrays = 3;
    days = {days.begin(), std::ranges::upper_bound(days, today())};
    if (days.size() <= 2 * mostStrays) {
        return days.empty() ? std::nullopt : std::optional(days.back());
    }
    const std::span tail = days.last(mostStrays + 1);
    const int usual = (tail.front() - days.front()) / static_cast<int>(days.size() - tail.size());
    const auto beforeGap = std::ranges::adjacent_find(
        tail, [&](Day day, Day next) { return next - day > std::max<double>(daysPerYear, 3 * usual); });
    return beforeGap == tail.end() ? days.back() : *beforeGap;
}

std::optional<Day> lastCredibleDay(const Record& record, std::span<const std::string> points) {
    std::optional<Day> last;
    for (const std::string& point : points) {
        last = std::max(last, lastCredibleDay(record.point(point).daily().days));
    }
    return last;
}

} // namespace plumbline
