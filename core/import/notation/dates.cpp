#include "core/import/notation/dates.h"

#include "core/base/plain_text.h"
#include "core/import/notation/calendar_words.h"

#include <QRegularExpression>

#include <set>

namespace plumbline {
namespace {

constexpr std::size_t shortestDate = 6;
constexpr std::size_t longestDate = 64;
constexpr int secondsPerHour = 3600;

int valueOfDigits(std::string_view digits) {
    int value = 0;
    for (const char digit : digits.substr(0, 9)) {
        value = (value * 10) + (digit - '0');
    }
    return value;
}

std::optional<int> secondsOf(int hour, int minute, int second) {
    if (hour > 24 || minute > 59 || second > 59) {
        return std::nullopt;
    }
    const int seconds = (hour * secondsPerHour) + (minute * 60) + second;
    return seconds <= secondsPerDay ? std::optional(seconds) : std::nullopt;
}

/// In lower case, and with "p. m." as "pm".
std::string plainDateText(std::string_view text) {
    std::string plain(text);
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
        plain = QString::fromStdString(withAsciiForms(text)).toLower().toStdString();
    }
    for (char& character : plain) {
        character =
            character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    }
    if (plain.ends_with("m.")) {
        replaceAll(plain, ". m.", "m");
        replaceAll(plain, ".m.", "m");
    }
    return plain;
}

/// Reads the parts of a date and of a time of day from left to right, whichever comes first.
class DateScanner {
public:
    explicit DateScanner(std::string_view text) : m_rest(text) {}

    std::optional<WrittenDate> date() {
        // Numbers such as 1851.2 and 1 2,25 must never pass for dates.
        const bool complete = scan() && (m_named >= 0 || m_dashes >= m_count - 1 || m_stops >= 2) &&
                              settleOrder() && applyHalfDay();
        const bool exists =
            complete && (m_date.read(DateOrder::DayFirst) || m_date.read(DateOrder::MonthFirst) ||
                         m_date.read(DateOrder::YearFirst));
        return exists ? std::optional(m_date) : std::nullopt;
    }

    std::optional<int> timeOfDay() {
        if (!scan()) {
            return std::nullopt;
        }
        if (!m_hasClock && m_afternoon && m_count == 1 && m_date.digits[0] <= 2) {
            m_date.seconds = m_date.parts[--m_count] * secondsPerHour;
            m_hasClock = true;
        }
        return m_hasClock && m_count == 0 && applyHalfDay() ? std::optional(m_date.seconds) : std::nullopt;
    }

    /// Drops a weekday from the front, where "mar" could be taken for a month.
    bool skipWeekday() {
        const std::string_view word = letters();
        return !word.empty() && calendarWord(word).isWeekday;
    }

private:
    bool take(std::string_view piece) {
        const bool found = m_rest.starts_with(piece);
        m_rest.remove_prefix(found ? piece.size() : 0);
        return found;
    }
    bool takeAny(std::initializer_list<std::string_view> pieces) {
        return std::ranges::any_of(pieces, [this](std::string_view piece) { return take(piece); });
    }
    template <class Test>
    std::string_view takeWhile(const Test& test) {
        const std::string_view run =
            m_rest.substr(0, std::ranges::find_if_not(m_rest, test) - m_rest.begin());
        m_rest.remove_prefix(run.size());
        return run;
    }
    std::string_view digits() { return takeWhile(isDigit); }
    std::string_view letters() {
        return takeWhile([](unsigned char byte) { return (byte >= 'a' && byte <= 'z') || byte >= 0x80; });
    }

    bool scan() {
        bool sound = true;
        for (bool setOff = false; sound && !m_rest.empty();) {
            const bool blank = std::string_view(" t_").contains(m_rest.front());
            if (const std::string_view number = digits(); !number.empty()) {
                sound = readNumber(number, setOff || m_marked);
            } else if (const std::string_view word = letters(); !word.empty()) {
                sound = readWord(word);
            } else {
                sound = readMark();
            }
            setOff = blank;
        }
        return sound;
    }

    bool readMark() {
        if (m_takesOffset && (take("+") || (m_count == 3 && take("-")))) {
            m_takesOffset = false;
            m_date.hasZone = true;
            return !takeWhile([](char next) { return isDigit(next) || next == ':'; }).empty();
        }
        if (takeAny({"-", "/", "_"})) {
            m_dashes += m_count > 0 ? 1 : 0;
            return true;
        }
        m_stops += m_rest.starts_with('.') && m_count > 0 ? 1 : 0;
        return takeAny({" ", ".", ",", "(", ")"});
    }

    bool readNumber(std::string_view number, bool setOff) {
        if (!m_hasClock && number.size() <= 2) {
            if (const bool colon = take(":"); colon || takeAny({"h", "时", "時", "点", "시"})) {
                return readClock(number, colon);
            }
        }
        if (m_count == 3) {
            return !m_hasClock && setOff && readBareClock(number);
        }
        if (m_count == 0 && number.size() == 8 && !m_rest.empty()) {
            m_dashes = 2;
            return addPart(number.substr(0, 4)) && addPart(number.substr(4, 2)) && addPart(number.substr(6));
        }
        m_marked = takeAny({"年", "月", "日", "号", "년", "월", "일"});
        m_dashes += m_marked ? 1 : 0;
        if (m_count == 2 && number.size() == 4) {
            take(":"); // 01MAR2021:08:30
        }
        return addPart(number);
    }

    bool addPart(std::string_view number) {
        m_date.digits[m_count] = static_cast<int>(number.size());
        m_date.parts[m_count++] = valueOfDigits(number);
        return number.size() <= 2 || number.size() == 4;
    }

    bool readClock(std::string_view hours, bool needsMinutes) {
        take(" ");
        const std::string_view minutes = digits();
        const std::string_view seconds = takeAny({":", "分 ", "分", "분 ", "분"}) ? digits() : "";
        if (takeAny({".", ","})) {
            digits(); // Dropped, so that a reading never moves to the next day.
        }
        takeAny({"秒", "초"});
        m_takesOffset = true;
        return (!needsMinutes || !minutes.empty()) &&
               setClock(secondsOf(valueOfDigits(hours), valueOfDigits(minutes), valueOfDigits(seconds)));
    }

    /// After a whole date, also 08, 0830, 083000, 08.30 and 08-30-00 are times.
    bool readBareClock(std::string_view first) {
        std::string clock(first);
        while (first.size() <= 2 && takeAny({".", "-"})) {
            const std::string_view next = digits();
            if (next.size() != 2) {
                return false;
            }
            clock += next;
        }
        return setClock(parseHourMinute(clock.size() <= 2 ? clock + "00" : clock));
    }

    bool setClock(std::optional<int> seconds) {
        m_hasClock = true;
        m_date.seconds = seconds.value_or(0);
        return seconds.has_value();
    }

    bool readWord(std::string_view word) {
        static const std::set<std::string_view> fillers{"t",  "st", "nd", "rd",  "th", "er",  "of", "de",
                                                        "at", "à",  "um", "uhr", "kl", "klo", "г"};
        static const std::set<std::string_view> zones{"z", "utc", "gmt", "mez", "mesz"};
        const CalendarWord meant = calendarWord(word);
        // In front, a short Latin word is more often the start of a point's name, as in IP1 and DO-1-2-21.
        const bool mayStartName = m_count == 0 && !m_hasClock && !m_rest.contains(':') &&
                                  static_cast<unsigned char>(word.front()) < 0x80;
        if (mayStartName && (meant.month == 0 || fillers.contains(word)) &&
            m_rest.find_first_of("-_0123456789") == 0) {
            return false;
        }
        if (fillers.contains(word)) {
            return true;
        }
        if (meant.month > 0 && m_count < 3 && m_named < 0) {
            m_named = m_count;
            m_date.parts[m_count++] = meant.month;
        } else if (meant.isMorning || meant.isAfternoon) {
            m_afternoon = meant.isAfternoon;
            return !mayStartName;
        } else if (m_hasClock && (zones.contains(word) || (word.size() <= 4 && word.ends_with('t')))) {
            m_date.hasZone = true;
        } else {
            return meant.isWeekday;
        }
        return true;
    }

    bool applyHalfDay() {
        constexpr int half = secondsPerDay / 2;
        if (m_afternoon && m_hasClock) {
            if (m_date.seconds >= half + secondsPerHour) {
                return false;
            }
            m_date.seconds = (m_date.seconds % half) + (*m_afternoon ? half : 0);
        }
        return true;
    }

    /// Fixes the order where the parts allow only one.
    bool settleOrder() {
        auto& [parts, lengths, order, seconds, isMonth, hasZone] = m_date;
        if (m_count == 2 && (lengths[0] == 4 || lengths[1] == 4)) { // A month stands for its first day.
            const int year = lengths[0] == 4 ? 0 : 1;
            parts = {parts[year], parts[1 - year], 1};
            lengths = {4, lengths[1 - year], 1};
            order = DateOrder::YearFirst;
            isMonth = true;
            return true;
        }
        if (lengths[0] == 4) {
            order = DateOrder::YearFirst;
        } else if (m_named == 0) {
            order = DateOrder::MonthFirst;
        } else if (m_named == 1 && (lengths[0] == 1 || lengths[2] == 4)) {
            order = DateOrder::DayFirst;
        }
        return m_count == 3 && m_named < 2;
    }

    std::string_view m_rest;
    WrittenDate m_date;
    int m_count = 0;
    int m_named = -1; ///< The place of a month's name among the parts.
    int m_dashes = 0;
    int m_stops = 0;
    bool m_marked = false; ///< The last part ended in a word such as 日.
    bool m_hasClock = false;
    bool m_takesOffset = false;
    std::optional<bool> m_afternoon;
};

/// A short cut for 2021-03-01 and 2021-03-01 08:30:00, which is how the largest files write their dates.
std::optional<WrittenDate> isoShaped(std::string_view text) {
    constexpr std::string_view shape = "0000-00-00 00:00:00";
    const auto fits = [](char character, char wanted) {
        return wanted == '0' ? isDigit(character)
                             : character == wanted || (wanted == ' ' && character == 'T');
    };
    if ((text.size() != 10 && text.size() != shape.size()) ||
        !std::equal(text.begin(), text.end(), shape.begin(), fits)) {
        return std::nullopt;
    }
    const auto part = [text](std::size_t start, std::size_t count = 2) {
        return start < text.size() ? valueOfDigits(text.substr(start, count)) : 0;
    };
    const auto seconds = secondsOf(part(11), part(14), part(17));
    const WrittenDate date{
        {part(0, 4), part(5), part(8)}, {4, 2, 2}, DateOrder::YearFirst, seconds.value_or(0)};
    return seconds && date.read(DateOrder::YearFirst) ? std::optional(date) : std::nullopt;
}

bool mayBeDateOrTime(std::string_view text) {
    return text.size() <= longestDate && std::ranges::any_of(withAsciiForms(text), isDigit);
}

CalendarWord wordIn(std::string_view text) {
    std::string word = plainDateText(text.substr(0, longestDate));
    std::erase(word, '.');
    return calendarWord(word);
}

} // namespace

int fullYear(int year) {
    return year >= 100 ? year : year + (year < 50 ? 2000 : 1900);
}

std::optional<Instant> WrittenDate::read(DateOrder assumed) const {
    const DateOrder used = order.value_or(assumed);
    const int yearAt = used == DateOrder::YearFirst ? 0 : 2;
    const int monthAt = used == DateOrder::MonthFirst && !hasMonthInMiddle() ? 0 : 1;
    const int year = digits[yearAt] == 2 ? fullYear(parts[yearAt]) : parts[yearAt];
    const auto day = dayOf(Date{year, parts[monthAt], parts[3 - yearAt - monthAt]});
    if (!day || !isInCalendar(dayOf(startOf(*day) + seconds))) {
        return std::nullopt;
    }
    return startOf(*day) + seconds;
}

std::optional<WrittenDate> parseDate(std::string_view text) {
    if (const auto date = isoShaped(text)) {
        return date;
    }
    if (text.size() < shortestDate || !mayBeDateOrTime(text)) {
        return std::nullopt;
    }
    const std::string plain = plainDateText(text);
    if (DateScanner rest(plain); rest.skipWeekday() && plain.contains(' ')) {
        if (const auto date = rest.date(); date && !date->isMonth) {
            return date;
        }
    }
    return DateScanner(plain).date();
}

std::optional<int> parseTimeOfDay(std::string_view text) {
    return mayBeDateOrTime(text) ? DateScanner(plainDateText(text)).timeOfDay() : std::nullopt;
}

std::optional<int> parseHourMinute(std::string_view text) {
    std::string digits(text);
    if (const std::size_t mark = digits.find_first_of(".,"); mark != std::string::npos) {
        digits.erase(mark, 1);
        digits += digits.size() == mark + 1 ? "0" : ""; // A spreadsheet shows 8.30 as 8.3.
        if (mark > 2 || (digits.size() != mark + 2 && digits.find_first_of(".,") != mark + 2)) {
            return std::nullopt;
        }
        std::erase(digits, '.');
    }
    if (digits.empty() || digits.size() > 6 || !std::ranges::all_of(digits, isDigit)) {
        return std::nullopt;
    }
    const int clock = valueOfDigits(digits) * (digits.size() <= 4 ? 100 : 1);
    return secondsOf(clock / 10'000, clock / 100 % 100, clock % 100);
}

int monthNamed(std::string_view text) {
    return wordIn(text).month;
}

std::optional<bool> isAfternoon(std::string_view text) {
    const CalendarWord word = wordIn(text);
    return word.isMorning || word.isAfternoon ? std::optional(word.isAfternoon) : std::nullopt;
}

std::optional<Instant> fromSerialDate(double serial, bool since1904) {
    // The 1900 system counts a 29 February that never was, and a formula on an empty cell gives day 0.
    const double firstSound = since1904 ? 1 : 61;
    const double serialOf1970 = since1904 ? 24'107 : 25'569;
    if (serial >= firstSound && serial - serialOf1970 < latestDay) {
        return std::llround((serial - serialOf1970) * secondsPerDay);
    }
    return std::nullopt;
}

std::optional<DateOrder> orderMentioned(std::string_view text) {
    // A day is d, t, j or g, and a year y, j or a, in the languages of Europe.
    static const QRegularExpression pattern(
        R"((?<![a-z])(?:([dtjg]{1,2}\W?m{1,3}\W?(?:[yja]{2})+)|(m{1,3}\W?d{1,2}\W?(?:yy)+)|((?:[ya]{2})+\W?m{1,3}\W?[dj]{1,2}))(?![a-z]))");
    const auto match = pattern.match(QString::fromUtf8(text).toLower());
    return match.hasMatch() ? std::optional(static_cast<DateOrder>(match.lastCapturedIndex() - 1))
                            : std::nullopt;
}

bool namesPeriod(std::string_view table) {
    static const QRegularExpression period(
        R"((?<!\d)(19|20)\d\d|\d[年月周页]|week|\b(page|seite) ?\d|^(sheet|tabelle|feuil|hoja|foglio|blad|лист|工作表) ?\d+$)",
        QRegularExpression::CaseInsensitiveOption);
    return monthNamed(table) > 0 || QString::fromUtf8(table).contains(period);
}

} // namespace plumbline
