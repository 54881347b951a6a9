#pragma once

#include "core/base/numbers.h"
#include "core/record/load.h"

#include <span>
#include <vector>

namespace plumbline {

/// How a series is made daily.
struct GapRule {
    int longestBridge = 31; ///< Readings further apart than this many days leave a gap between them.
    int longestHold = 3;    ///< The age, in days, up to which the last reading stands for an open gap.
    GapFill fill = GapFill::Line;
    PLUMBLINE_STORED(longestBridge, longestHold, fill)

    /// Limits that suit a series usually read every `interval` days.
    static GapRule forInterval(int interval, GapFill fill = GapFill::Line);
    void checkIntact() const;
};

/// An irregular series on a daily grid, as it was known on each day.
///
/// Interpolation reaches into the future, so it is used only where the reading that closes the gap is
/// already known. A gap that is still open holds its last value. Every method returns one value for each
/// day of a range, `missing` where the series is not known well enough.
class Timeline {
public:
    /// `days` must increase. Days up to `knownUntil` see every reading up to it, and each later day sees no
    /// reading after itself.
    Timeline(std::span<const Day> days, std::span<const double> values, GapRule rule,
             Day knownUntil = latestDay);

    Vector values(DayRange range) const { return mean(range, 0, 0); }
    /// The mean from `nearest` to `farthest` days before each day, inclusive.
    Vector mean(DayRange range, int nearest, int farthest) const;
    /// The response of a first-order filter. It runs on through long gaps. The unknown past before the
    /// first reading is taken to mirror what follows it, so that a slow filter starts near the mean.
    Vector filtered(DayRange range, double timeConstant) const;

private:
    /// The grid index of the last reading that `day` may use, or -1 if its value is unknown.
    Index lastUsable(Day day) const;
    /// What stands for the days of a gap that has been open since that grid index.
    double heldAfter(Index last) const { return m_rule.fill == GapFill::Zero ? 0 : m_grid[last]; }

    GapRule m_rule;
    Day m_knownUntil;
    Day m_firstDay = 0;
    Vector m_grid;                    ///< Filled across every gap.
    std::vector<Index> m_lastReading; ///< For each grid day, the index of the latest reading up to it.
    std::vector<int> m_unbridged;     ///< The number of days in over-long gaps before each grid day.
};

} // namespace plumbline
