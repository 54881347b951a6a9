#pragma once

#include "core/base/enum_names.h"
#include "core/record/series.h"

#include <optional>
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

/// A reading that the engineer has corrected, with the value that it had before the first correction.
struct Amendment {
    Instant time = 0;
    double imported = 0;
    PLUMBLINE_STORED(time, imported)
    bool operator==(const Amendment&) const = default;
};

/// How the readings of one day become that day's value.
enum class DailyAggregate { Mean, Sum };
EnumNames<DailyAggregate> namesOf(DailyAggregate);

/// A named series with the engineer's corrections beside it. No imported value is ever lost.
struct Instrument {
    std::string name;
    std::string unit; ///< Empty if unknown.
    Series readings;
    std::vector<Mask> masks;
    std::vector<Replacement> replacements;
    std::vector<Amendment> amendments;
    std::optional<Day> retired; ///< The first day on which it is out of service.
    DailyAggregate aggregate = DailyAggregate::Mean;
    PLUMBLINE_STORED(name, unit, readings, masks, replacements, amendments, retired, aggregate)

    bool isInService(Day day) const { return !retired || day < *retired; }
    bool isMasked(Instant time) const;
    /// How much higher than the first sensor the one in place on that day reads.
    double offsetOn(Day day) const;
    /// What analysis sees: masked readings dropped, offsets removed, and each day's readings aggregated.
    DailySeries daily(DayRange range = {}) const;
    void checkIntact() const;
    bool operator==(const Instrument&) const = default;
};

} // namespace plumbline
