#pragma once

#include "core/watch/crossings.h"

#include <functional>

/// How a point is watched where no model can judge it: by the range and the rate of its own earlier readings.
namespace plumbline {

inline constexpr std::size_t fewestForHistory = 8;

/// What a point has done so far, without its lone spikes, and how far it may go beyond that.
struct Envelope {
    double lowest = 0;
    double highest = 0;
    double margin =
        0; ///< Half the range; twice the range in the first year, which has not seen every season.
    double largestChange =
        0; ///< That is allowed between readings at the usual interval: four times nearly any so far.
    int interval = 1;

    /// Needs at least `fewestForHistory` days.
    static Envelope of(std::span<const DaySpread> history);
};

struct HistoryCheck {
    std::optional<Envelope> envelope; ///< Nothing while the readings are too few.
    std::vector<Crossing> ofRange;
    std::vector<Crossing> ofChange; ///< Their readings are changes since the reading before.
};

/// Judges the days from `from` on, or those of them that `isJudged` picks. The history is what came before,
/// and never grows once it spans a year, so that it cannot follow a slow movement.
HistoryCheck checkByHistory(std::span<const DaySpread> days, Day from,
                            const std::function<bool(Day)>& isJudged = {});

} // namespace plumbline
