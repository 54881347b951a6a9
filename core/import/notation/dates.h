#pragma once

#include "core/base/calendar.h"
#include "core/project/dialect.h"

#include <array>

namespace plumbline {

/// A date as it was written, before the order of its parts is known.
struct WrittenDate {
    std::array<int, 3> parts{};
    std::array<int, 3> digits{};
    /// Set where the text itself settles it: a four-digit year in front, or a month's name.
    std::optional<DateOrder> order;
    int seconds = 0;      ///< Into the day.
    bool isMonth = false; ///< No day was written.
    bool hasZone = false; ///< Such as +01:00. It is never applied.

    /// Nothing if there is no such date. Two-digit years run from 1950 to 2049.
    std::optional<Instant> read(DateOrder assumed) const;
    bool hasShortYear() const { return digits[0] < 4 && digits[2] < 4; }
};

/// Understands 2021-03-01T08:30:00, 1/3/21 8:30 PM, 01.03.2021, Mon 1 March 2021, Mar 2021, 2021年3月1日8时
/// and the like. Nothing unless the whole text is a date in some order.
std::optional<WrittenDate> parseDate(std::string_view text);

/// Seconds since midnight, up to 24:00.
std::optional<int> parseTimeOfDay(std::string_view text);

/// A spreadsheet's count of days, to the nearest second.
std::optional<Instant> fromSerialDate(double serial, bool since1904);

/// A number that stands for a date: a serial date from 1927 on, or digits such as 20210301 or 202103010830.
std::optional<Instant> fromNumericDate(double number, bool since1904);

} // namespace plumbline
