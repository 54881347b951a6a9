#include "core/base/calendar.h"

#include "core/base/bundle.h"
#include "core/base/plain_text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <fmt/format.h>

#include <charconv>
#include <chrono>

namespace plumbline {
namespace {

int digitsAt(std::string_view text, std::size_t start, std::size_t count) {
    const std::string_view digits = text.substr(start, count);
    int number = 0;
    const char* const end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, number).ptr == end ? number : 0;
}

} // namespace

void DayRange::checkIntact() const {
    requireIntact(isInCalendar(first) && isInCalendar(last), "period");
}

Date dateOf(Day day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

std::optional<Day> dayOf(Date date) {
    // The chrono types wrap around silently outside these ranges.
    if (date.year < 1 || date.year > 9999 || date.month < 1 || date.month > 12 || date.day < 1 ||
        date.day > 31) {
        return std::nullopt;
    }
    const auto civil = std::chrono::year(date.year) / date.month / date.day;
    const auto day = static_cast<Day>(std::chrono::sys_days(civil).time_since_epoch().count());
    return civil.ok() && isInCalendar(day) ? std::optional(day) : std::nullopt;
}

std::string isoDate(Day day) {
    const Date date = dateOf(day);
    return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

std::string isoDateTime(Instant instant) {
    const Day day = dayOf(instant);
    const Instant seconds = instant - startOf(day);
    if (seconds == 0) {
        return isoDate(day);
    }
    return fmt::format("{}T{:02}:{:02}:{:02}", isoDate(day), seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Day parseIsoDate(std::string_view text) {
    if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
        if (const auto day = dayOf(Date{digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2)})) {
            return *day;
        }
    }
    throw Error(Message::tr("\"%1\" is not a date between 1800 and 2199. Write it as YYYY-MM-DD.")
                    .arg(std::string(text)));
}

DayRange daysOfYear(int year) {
    return {dayOf(Date{year, 1, 1}).value(), dayOf(Date{year, 12, 31}).value()};
}

Instant now() {
    const QDateTime local = QDateTime::currentDateTime();
    return local.toSecsSinceEpoch() + local.offsetFromUtc();
}

Instant typedInstant(std::string_view text) {
    static const QRegularExpression form(QStringLiteral(
        R"(^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日?(?:[ T]+([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?)?$)"));
    const QRegularExpressionMatch match = form.match(QString::fromStdString(withAsciiForms(trimmed(text))));
    const auto part = [&](int place) { return match.captured(place).toInt(); };
    const std::optional<Day> day = dayOf(Date{part(1), part(2), part(3)});
    if (!day) {
        throw Error(Message::tr("\"%1\" is not a date. Write it year first, as in 2022-08-19.")
                        .arg(std::string(text)));
    }
    return startOf(*day) + (Instant{part(4)} * 3600) + (Instant{part(5)} * 60) + part(6);
}

Instant typedLastInstant(std::string_view text) {
    const bool hasTime = withAsciiForms(text).contains(':');
    return typedInstant(text) + (hasTime ? 0 : secondsPerDay - 1);
}

} // namespace plumbline
