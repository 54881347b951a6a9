#pragma once

#include "core/record/series.h"

#include <string>
#include <vector>

namespace plumbline {

/// Readings that analysis leaves out, from one instant to another inclusive.
struct Mask {
    Instant first = 0;
    Instant last = 0;
    std::string reason;
    PLUMBLINE_STORED(first, last, reason)
    bool operator==(const Mask&) const = default;
};

/// A sensor that was replaced or re-zeroed. From `day` on it reads `offset` higher than before.
struct Replacement {
    Day day = 0;
    double offset = 0;
    std::string note;
    PLUMBLINE_STORED(day, offset, note)
    bool operator==(const Replacement&) const = default;
};

/// A named series with the engineer's corrections beside it. The readings are never overwritten.
struct Instrument {
    std::string name;
    std::string unit; ///< Empty if unknown.
    Series readings;
    std::vector<Mask> masks;
    std::vector<Replacement> replacements;
    PLUMBLINE_STORED(name, unit, readings, masks, replacements)

    bool isMasked(Instant time) const;
    /// How much higher than the first sensor the one in place on that day reads.
    double offsetOn(Day day) const;
    /// What analysis sees: masked readings dropped, offsets removed, and each day's readings averaged.
    DailySeries daily() const;
    bool operator==(const Instrument&) const = default;
};

} // namespace plumbline
