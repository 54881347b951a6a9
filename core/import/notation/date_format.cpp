#include "core/import/notation/date_format.h"

#include "core/base/plain_text.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/import/question.h"

#include <QDateTime>

namespace plumbline {
namespace {

std::optional<Instant> inCalendar(double seconds) {
    const bool within = seconds >= static_cast<double>(startOf(earliestDay)) &&
                        seconds < static_cast<double>(startOf(latestDay));
    return within ? std::optional(std::llround(seconds)) : std::nullopt;
}

std::optional<Instant> fromDigits(std::string_view text) {
    if (text.size() < 8 || text.size() % 2 != 0 || !std::ranges::all_of(text, isDigit)) {
        return std::nullopt;
    }
    const auto date = parseDate(std::string(text).insert(8, " "));
    return date ? date->read(DateOrder::YearFirst) : std::nullopt;
}

std::optional<Instant> fromShortMonth(std::string_view text) {
    const std::size_t year = text.size() - 2;
    if (text.size() < 5 || !isDigit(text[year]) || !isDigit(text[year + 1])) {
        return std::nullopt;
    }
    const int month = monthNamed(text.substr(0, text.find_first_of("-/ '0123456789")));
    const auto day = isDigit(text[year - 1]) || text.find_first_of("0123456789") != year
                         ? std::nullopt
                         : dayOf(Date{fullYear(std::stoi(std::string(text.substr(year)))), month, 1});
    return day ? std::optional(startOf(*day)) : std::nullopt;
}

} // namespace

DateFormat::DateFormat(std::string_view name, bool since1904) : m_name(name), m_since1904(since1904) {
    if (isPattern()) {
        std::ranges::replace(m_name, 'Y', 'y');
        std::ranges::replace(m_name, 'D', 'd');
        if (!m_name.contains("yy") || !m_name.contains('M')) {
            throw Question(Question::Topic::Dates,
                           Message::tr("The pattern \"%1\" lacks the year or the month. Write it as in "
                                       "dd/MM/yyyy HH:mm, where MM is the month and mm the minute.")
                               .arg(std::string(name)));
        }
    }
}

bool DateFormat::isPattern() const {
    return !empty() && m_name != matlab && !std::ranges::contains(guessable, m_name);
}

std::optional<Instant> DateFormat::read(std::string_view text) const {
    constexpr double firstSerial = 10'000;
    constexpr double lastSerial = 80'000;
    constexpr double firstUnixTime = 1e8;
    constexpr double firstInMilliseconds = 1e11;
    constexpr double matlabDayOf1970 = 719'529;
    if (empty() || text.empty()) {
        return std::nullopt;
    }
    if (m_name == digits || m_name == months) {
        return m_name == digits ? fromDigits(text) : fromShortMonth(text);
    }
    if (isPattern()) {
        return readPattern(text);
    }
    const double number = looseNumber(text).value_or(0);
    if (m_name == excel) {
        return number >= firstSerial && number < lastSerial ? fromSerialDate(number, m_since1904)
                                                            : std::nullopt;
    }
    if (m_name == matlab) {
        return inCalendar((number - matlabDayOf1970) * secondsPerDay);
    }
    return number < firstUnixTime
               ? std::nullopt
               : inCalendar(std::floor(number < firstInMilliseconds ? number : number / 1000));
}

std::optional<Instant> DateFormat::readPattern(std::string_view text) const {
    // In the computer's own time zone, the hour that summer time skips would be no date.
    QDateTime read =
        QDateTime::fromString(QString::fromUtf8(text) + " Z", QString::fromStdString(m_name) + " t");
    if (!read.isValid()) {
        return std::nullopt;
    }
    if (const int year = read.date().year(); !m_name.contains("yyyy")) {
        read = read.addYears(fullYear(year % 100) - year);
    }
    return inCalendar(static_cast<double>(read.toSecsSinceEpoch()));
}

} // namespace plumbline
