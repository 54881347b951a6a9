#pragma once

#include "core/base/calendar.h"
#include "core/project/dialect.h"

#include <array>

namespace plumbline {

/// A date as it was written, before the order of its parts is known.
struct WrittenDate {
    std::array<int, 3> parts{};
    std::array<int, 3> digits{}; ///< 0 for a month's name.
    /// Set where the text itself settles it, as a year of four digits in front does.
    std::optional<DateOrder> order;
    int seconds = 0;      ///< Into the day.
    bool isMonth = false; ///< No day was written.
    bool hasZone = false; ///< Such as +01:00. It is never applied.

    /// Nothing if there is no such date.
    std::optional<Instant> read(DateOrder assumed) const;
    bool hasShortYear() const { return digits[0] < 4 && digits[2] < 4; }
    bool hasMonthInMiddle() const { return digits[1] == 0; }
};

/// Years of two digits run from 1950 to 2049.
int fullYear(int year);

/// Understands 2021-03-01T08:30:00, 1/3/21 8:30 PM, 01.03.2021 08.30, Mon 1 March 2021, Mar 2021,
/// 20210301 0830, 2021年3月1日8时 and the like. Nothing unless the whole text is a date in some order.
std::optional<WrittenDate> parseDate(std::string_view text);

/// Seconds since midnight, up to 24:00, from 8:30, 8h30, 8 PM and the like.
std::optional<int> parseTimeOfDay(std::string_view text);

/// The same from a number that only spells a time: 830, 083000 or 8.30.
std::optional<int> parseHourMinute(std::string_view text);

/// From 1 to 12 for a month's name in any of calendarWord()'s languages, or else 0.
int monthNamed(std::string_view text);

/// Whether the text is a word such as PM; nothing unless it is that or one such as AM.
std::optional<bool> isAfternoon(std::string_view text);

/// A spreadsheet's count of days, to the nearest second.
std::optional<Instant> fromSerialDate(double serial, bool since1904);

/// The order that a heading such as "Date (dd/mm/yyyy)" states.
std::optional<DateOrder> orderMentioned(std::string_view text);

/// Whether the name of a sheet or file is that of a year, a month or a week, or says nothing, as "Sheet1" or
/// "Page 2".
bool namesPeriod(std::string_view table);

} // namespace plumbline
