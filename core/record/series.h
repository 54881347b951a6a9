#pragma once

#include "core/base/calendar.h"
#include "core/base/shared.h"
#include "core/base/stored.h"

#include <optional>
#include <span>
#include <vector>

namespace plumbline {

/// An instrument's readings as imported: finite values at strictly increasing times. Copies are cheap.
struct Series {
    Shared<std::vector<Instant>> times;
    Shared<std::vector<double>> values;
    PLUMBLINE_STORED(times, values)

    std::size_t size() const { return times->size(); }
    bool empty() const { return times->empty(); }
    /// The value read at that instant, if any.
    std::optional<double> at(Instant time) const;
    /// The same readings with one added or replaced.
    Series with(Instant time, double value) const;
    void checkIntact() const;
    bool operator==(const Series&) const = default;
};

/// At most one value a day, on increasing days: the form on which all analysis runs.
struct DailySeries {
    std::vector<Day> days;
    std::vector<double> values;
    PLUMBLINE_STORED(days, values)

    std::size_t size() const { return days.size(); }
    bool empty() const { return days.empty(); }
    /// From the first reading to the last. The series must not be empty.
    DayRange span() const { return {days.front(), days.back()}; }
    DailySeries within(DayRange range) const;
    /// The value read on that day, or `missing`.
    double on(Day day) const;
    /// The median number of days between readings; 1 with fewer than two.
    int usualInterval() const;
    void checkIntact() const;
};

/// The usual number of days between the readings about the gap that ends at `days[next]`: the median of the
/// five before it or of the five after it, whichever is longer. Sites change their rounds over the years.
int intervalAround(std::span<const Day> days, std::ptrdiff_t next);

/// The readings of a daily series, each at midnight.
Series toSeries(const DailySeries& daily);

} // namespace plumbline
