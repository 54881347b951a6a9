#pragma once

#include <string_view>

namespace plumbline {

/// What a word can mean in a date. "mar" is both March and, in Spanish, Tuesday.
struct CalendarWord {
    int month = 0; ///< From 1 to 12, or 0.
    bool isWeekday = false;
    bool isMorning = false;
    bool isAfternoon = false;
};

/// From Qt's locales for the languages of Europe and East Asia. The word is in lower case, with no stops.
CalendarWord calendarWord(std::string_view word);

} // namespace plumbline
