#include "core/watch/own_history.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

bool spansAYear(std::span<const DaySpread> history) {
    return history.size() >= fewestForHistory && history.back().day - history.front().day >= daysPerYear;
}

/// From the earlier day's value to the furthest reading of the later.
double changeBetween(const DaySpread& earlier, const DaySpread& later) {
    const double up = later.highest - earlier.value;
    const double down = later.lowest - earlier.value;
    return up > -down ? up : down;
}

int gradeOfExcess(double excess, double allowed) {
    return std::abs(excess) > 3 * allowed ? 3 : 2;
}

} // namespace

Envelope Envelope::of(std::span<const DaySpread> history) {
    // What stands for the resolution of a point that has never moved.
    constexpr double usualResolution = 0.01;
    const Index count = std::ssize(history);
    DailySeries steadied;
    Envelope envelope{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    std::vector<double> changes;
    for (Index t = 1; t + 1 < count; ++t) {
        const auto middle = [&](double DaySpread::* member) {
            const auto [low, high] = std::minmax(history[t - 1].*member, history[t + 1].*member);
            return std::clamp(history[t].*member, low, high);
        };
        const DaySpread day{history[t].day, middle(&DaySpread::value), middle(&DaySpread::lowest),
                            middle(&DaySpread::highest)};
        envelope.lowest = std::min(envelope.lowest, day.lowest);
        envelope.highest = std::max(envelope.highest, day.highest);
        steadied.days.push_back(day.day);
        steadied.values.push_back(day.value);
        changes.push_back(std::abs(changeBetween(history[t], history[t + 1])));
    }
    const double range = envelope.highest - envelope.lowest;
    const double least = 5 * (range > 0 ? resolutionOf(asVector(steadied.values)) : usualResolution);
    envelope.margin = std::max(least, (spansAYear(history) ? 0.5 : 2) * range);
    envelope.largestChange = std::max({least, range / 4, 4 * quantile(asVector(changes), 0.98)});
    envelope.interval = steadied.usualInterval();
    return envelope;
}

HistoryCheck checkByHistory(std::span<const DaySpread> days, Day from,
                            const std::function<bool(Day)>& isJudged) {
    const auto firstJudged = std::ranges::lower_bound(days, from, {}, &DaySpread::day);
    std::vector<DaySpread> history(days.begin(), firstJudged);
    HistoryCheck result;
    const auto learn = [&] {
        result.envelope =
            history.size() >= fewestForHistory ? std::optional(Envelope::of(history)) : std::nullopt;
    };
    learn();
    CrossingLog ranges;
    CrossingLog changes;
    bool wasWild = false;
    for (auto day = firstJudged; day != days.end(); ++day) {
        const Instant time = startOf(day->day);
        bool isOutside = false;
        bool isFast = false;
        if (result.envelope && (!isJudged || isJudged(day->day))) {
            const auto [lowest, highest, margin, largestChange, interval] = *result.envelope;
            const bool above = day->highest - highest > lowest - day->lowest;
            const Reading furthest{time, above ? day->highest : day->lowest};
            const double bound = above ? highest : lowest;
            const double excess = furthest.value - bound;
            const double change = changeBetween(day[-1], *day);
            const double allowed =
                largestChange * std::max(1.0, static_cast<double>(day->day - day[-1].day) / interval);
            isOutside = (above ? excess : -excess) > margin;
            // The return from a wild reading is as fast as its coming.
            isFast = !isOutside && !wasWild && std::abs(change) > allowed;
            if (isOutside) {
                ranges.beyond(furthest, bound, excess, gradeOfExcess(excess, margin));
            } else if (isFast) {
                changes.beyond({time, change}, allowed, change, gradeOfExcess(change, allowed));
            }
        }
        if (!isOutside) {
            ranges.within(time);
        }
        if (!isFast) {
            changes.within(time);
        }
        wasWild = isOutside || isFast;
        if (!wasWild && !spansAYear(history)) {
            history.push_back(*day);
            learn();
        }
    }
    result.ofRange = ranges.crossings();
    result.ofChange = changes.crossings();
    return result;
}

} // namespace plumbline
