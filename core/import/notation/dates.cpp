#include "core/import/notation/dates.h"

#include "core/base/plain_text.h"

#include <set>

namespace plumbline {
namespace {

constexpr std::size_t longestDate = 64;

/// Takes pieces off the front of a text.
class DateScanner {
public:
    explicit DateScanner(std::string_view text) : m_rest(text) {}

    bool atEnd() const { return m_rest.empty(); }
    bool take(std::string_view piece) {
        const bool found = m_rest.starts_with(piece);
        m_rest.remove_prefix(found ? piece.size() : 0);
        return found;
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
    void skipSpaces() {
        takeWhile([](char character) { return character == ' '; });
    }

private:
    std::string_view m_rest;
};

int valueOfDigits(std::string_view digits) {
    int value = 0;
    for (const char digit : digits.substr(0, 9)) {
        value = (value * 10) + (digit - '0');
    }
    return value;
}

/// Lower case, with the Chinese forms of dates and times rewritten as Western ones.
std::string inWesternForm(std::string_view text) {
    std::string plain = withAsciiForms(text);
    bool ascii = true;
    for (char& character : plain) {
        character =
            character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
        ascii = ascii && static_cast<unsigned char>(character) < 0x80;
    }
    if (ascii) {
        return plain;
    }
    plain += plain.ends_with("时") ? "00" : "";
    plain += plain.ends_with("分") ? "00" : "";
    plain += plain.find("上午") != std::string::npos ? " am" : "";
    plain += plain.find("下午") != std::string::npos ? " pm" : "";
    using Change = std::pair<std::string_view, std::string_view>;
    for (const auto& [old, western] : {Change{"年", "-"},
                                       {"月", "-"},
                                       {"日", " "},
                                       {"时", ":"},
                                       {"分", ":"},
                                       {"秒", ""},
                                       {"上午", " "},
                                       {"下午", " "}}) {
        replaceAll(plain, old, western);
    }
    return plain;
}

/// From 1 to 12, or 0. A word may be any start, of three letters or more, of one month's name.
int monthNamed(std::string_view word) {
    constexpr std::array<std::string_view, 12> names{
        " january januar janvier enero gennaio janeiro jänner",
        " february februar février febrero febbraio fevereiro",
        " march märz mrz mars marzo março",
        " april avril abril aprile",
        " may mai mayo maggio maio",
        " june juni juin junio giugno junho",
        " july juli juillet julio luglio julho",
        " august août agosto",
        " september septembre septiembre settembre setembro",
        " october oktober octobre octubre ottobre outubro",
        " november novembre noviembre novembro",
        " december dezember décembre diciembre dicembre dezembro"};
    const auto fits = [start = ' ' + std::string(word)](std::string_view month) {
        return month.find(start) != std::string_view::npos;
    };
    if (word.size() < 3 || std::ranges::count_if(names, fits) != 1) {
        return 0;
    }
    return 1 + static_cast<int>(std::ranges::find_if(names, fits) - names.begin());
}

bool isFillerWord(std::string_view word) {
    static const std::set<std::string_view> fillers{
        "t",       "st",        "nd",       "rd",     "th",       "of",    "de",  "at",
        "mon",     "tue",       "wed",      "thu",    "fri",      "sat",   "sun", "monday",
        "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
    return fillers.contains(word);
}

/// Reads a whole time of day into `date`.
bool readClock(DateScanner text, WrittenDate& date) {
    const std::string_view hours = text.digits();
    const std::string_view minutes = text.take(":") ? text.digits() : "";
    const std::string_view seconds = text.take(":") ? text.digits() : "00";
    if (text.take(".") || text.take(",")) {
        text.digits(); // Dropped, so that a reading never moves to the next day.
    }
    text.skipSpaces();
    int hour = valueOfDigits(hours);
    const bool afternoon = text.take("pm") || text.take("p.m.");
    if (afternoon || text.take("am") || text.take("a.m.")) {
        hour = hour > 12 ? 99 : (hour % 12) + (afternoon ? 12 : 0);
    }
    text.skipSpaces();
    date.hasZone = text.take("z") || text.take("utc") || text.take("gmt");
    if (text.take("+") || text.take("-")) {
        date.hasZone = !text.takeWhile([](char next) { return isDigit(next) || next == ':'; }).empty();
    }
    const int minute = valueOfDigits(minutes);
    const int second = valueOfDigits(seconds);
    if (!text.atEnd() || hours.empty() || minutes.empty() || hour > 24 || minute > 59 || second > 59) {
        return false;
    }
    date.seconds = (hour * 3600) + (minute * 60) + second;
    return date.seconds <= secondsPerDay;
}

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
    const WrittenDate date{{part(0, 4), part(5), part(8)},
                           {4, 2, 2},
                           DateOrder::YearFirst,
                           (part(11) * 3600) + (part(14) * 60) + part(17)};
    const bool valid = part(11) < 24 && part(14) < 60 && part(17) < 60 && date.read(DateOrder::YearFirst);
    return valid ? std::optional(date) : std::nullopt;
}

/// Fixes the order where the parts allow only one. `named` is the place of a month's name, or -1.
bool settleOrder(WrittenDate& date, int count, int named) {
    if (count == 2 && (date.digits[0] == 4 || date.digits[1] == 4)) { // A month stands for its first day.
        const int year = date.digits[0] == 4 ? 0 : 1;
        date.parts = {date.parts[year], date.parts[1 - year], 1};
        date.isMonth = true;
        date.digits = {4, date.digits[1 - year], 1};
        date.order = DateOrder::YearFirst;
        return true;
    }
    if (date.digits[0] == 4) {
        date.order = DateOrder::YearFirst;
    } else if (named >= 0) {
        date.order = named == 0 ? DateOrder::MonthFirst : DateOrder::DayFirst;
    }
    return count == 3 && named < 2;
}

bool readCalendarDate(DateScanner text, WrittenDate& date) {
    int count = 0;
    int named = -1;
    int dashes = 0;
    int stops = 0;
    while (!text.atEnd()) {
        if (const std::string_view digits = text.digits(); !digits.empty()) {
            if (count == 3 || digits.size() == 3 || digits.size() > 4) {
                return false;
            }
            date.digits[count] = static_cast<int>(digits.size());
            date.parts[count++] = valueOfDigits(digits);
        } else if (const std::string_view word = text.letters(); !word.empty()) {
            if (!isFillerWord(word)) {
                if (count == 3 || named >= 0) {
                    return false;
                }
                named = count;
                date.parts[count++] = monthNamed(word);
            }
        } else if (text.take("-") || text.take("/")) {
            dashes += count > 0 ? 1 : 0;
        } else if (text.take(".")) {
            ++stops;
        } else if (!text.take(" ") && !text.take(",")) {
            return false;
        }
    }
    // Numbers such as 1851.2 and 1 2,25 must never pass for dates.
    const bool punctuated = named >= 0 || dashes >= count - 1 || stops >= 2;
    return punctuated && settleOrder(date, count, named);
}

} // namespace

std::optional<Instant> WrittenDate::read(DateOrder assumed) const {
    const DateOrder used = order.value_or(assumed);
    const int yearAt = used == DateOrder::YearFirst ? 0 : 2;
    const int monthAt = used == DateOrder::MonthFirst ? 0 : 1;
    int year = parts[yearAt];
    if (digits[yearAt] == 2) {
        year += year < 50 ? 2000 : 1900;
    }
    const auto day = dayOf(Date{year, parts[monthAt], parts[3 - yearAt - monthAt]});
    if (!day || !isInCalendar(dayOf(startOf(*day) + seconds))) {
        return std::nullopt;
    }
    return startOf(*day) + seconds;
}

std::optional<WrittenDate> parseDate(std::string_view text) {
    if (text.size() < 6 || text.size() > longestDate) {
        return std::nullopt;
    }
    if (const auto date = isoShaped(text)) {
        return date;
    }
    const std::string plain = inWesternForm(text);
    WrittenDate date;
    std::size_t clockAt = plain.find(':');
    if (clockAt != std::string::npos) {
        clockAt = plain.find_last_not_of("0123456789", clockAt - 1) + 1;
        if (!readClock(DateScanner(std::string_view(plain).substr(clockAt)), date)) {
            return std::nullopt;
        }
    }
    const bool exists = readCalendarDate(DateScanner(std::string_view(plain).substr(0, clockAt)), date) &&
                        (date.read(DateOrder::DayFirst) || date.read(DateOrder::MonthFirst) ||
                         date.read(DateOrder::YearFirst));
    return exists ? std::optional(date) : std::nullopt;
}

std::optional<int> parseTimeOfDay(std::string_view text) {
    WrittenDate clock;
    const bool valid =
        text.size() <= longestDate && readClock(DateScanner(trimmed(inWesternForm(text))), clock);
    return valid ? std::optional(clock.seconds) : std::nullopt;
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

std::optional<Instant> fromNumericDate(double number, bool since1904) {
    if (number < 1e7 || number >= 1e14 || number != std::floor(number)) {
        return number >= 10'000 && number < 80'000 ? fromSerialDate(number, since1904) : std::nullopt;
    }
    std::string digits = std::to_string(std::llround(number));
    if (digits.size() % 2 != 0) {
        return std::nullopt;
    }
    digits.resize(14, '0');
    digits.insert(12, ":").insert(10, ":").insert(8, " ").insert(6, "-").insert(4, "-");
    const auto date = parseDate(digits);
    return date ? date->read(DateOrder::YearFirst) : std::nullopt;
}

} // namespace plumbline
