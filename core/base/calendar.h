#pragma once

#include "core/base/stored.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace plumbline {

/// Days since 1970-01-01.
using Day = std::int32_t;
/// Seconds since 1970-01-01 00:00 on the site's clock. No time zone is ever applied.
using Instant = std::int64_t;

inline constexpr Instant secondsPerDay = 86'400;
inline constexpr double daysPerYear = 365.25;
/// The calendar that the product accepts: 1800-01-01 to 2199-12-31.
inline constexpr Day earliestDay = -62'091;
inline constexpr Day latestDay = 84'005;

constexpr Instant startOf(Day day) {
    return day * secondsPerDay;
}

constexpr Day dayOf(Instant instant) {
    return static_cast<Day>((instant / secondsPerDay) - (instant % secondsPerDay < 0 ? 1 : 0));
}

constexpr bool isInCalendar(Day day) {
    return day >= earliestDay && day <= latestDay;
}

/// A run of days, including both ends.
struct DayRange {
    Day first = earliestDay;
    Day last = latestDay;
    PLUMBLINE_STORED(first, last)

    bool contains(Day day) const { return first <= day && day <= last; }
    bool empty() const { return last < first; }
    int length() const { return empty() ? 0 : last - first + 1; }
    void checkIntact() const;
    bool operator==(const DayRange&) const = default;
};

struct Date {
    int year = 1970;
    int month = 1;
    int day = 1;
};

Date dateOf(Day day);
/// Nothing if the date does not exist or lies outside the calendar.
std::optional<Day> dayOf(Date date);

/// The year must lie in the calendar.
DayRange daysOfYear(int year);

/// By this computer's clock and time zone.
Instant now();

/// YYYY-MM-DD.
std::string isoDate(Day day);
/// YYYY-MM-DDTHH:MM:SS, or the date alone at midnight.
std::string isoDateTime(Instant instant);
/// Reads YYYY-MM-DD, and throws Error on anything else.
Day parseIsoDate(std::string_view text);
/// A date that a person has typed, year first, as in 2022-08-19, 2022/8/19 or 2022年8月19日, with or without
/// a time of day. Throws Error on anything else.
Instant typedInstant(std::string_view text);
/// The same for the end of a period, where a date alone means its last second.
Instant typedLastInstant(std::string_view text);

} // namespace plumbline
