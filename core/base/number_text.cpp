#include "core/base/number_text.h"

#include "core/base/plain_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace plumbline {
namespace {

constexpr std::size_t longestNumber = 64;

/// NaN if it is none.
double plainNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? number : NAN;
}

/// Takes the thousands separators out of the whole part. False if they do not group it in threes.
bool removeGrouping(std::string& text, char decimalMark) {
    const std::size_t firstDigit = text.starts_with('-') ? 1 : 0;
    std::size_t at = std::find_if_not(text.begin() + firstDigit, text.end(), isDigit) - text.begin();
    if (at == text.size() || text[at] == decimalMark || text[at] == 'e' || text[at] == 'E') {
        return true;
    }
    const char separator = text[at];
    if (!std::string_view(".,' ").contains(separator) || at == firstDigit || at - firstDigit > 3 ||
        text[firstDigit] == '0') {
        return false;
    }
    for (; at < text.size() && text[at] == separator; at += 3) {
        text.erase(at, 1);
        if (text.size() < at + 3 || !std::all_of(&text[at], &text[at + 3], isDigit)) {
            return false;
        }
    }
    return at == text.size() || text[at] == decimalMark;
}

/// With grouping, a sign on either side or full-width digits. NaN if it is none.
double formattedNumber(std::string_view text, DecimalMark mark) {
    if (text.empty() || text.size() > longestNumber) {
        return NAN;
    }
    std::string plain = withAsciiForms(text);
    if (plain.starts_with('+') && !plain.starts_with("+-")) {
        plain.erase(0, 1);
    } else if (plain.ends_with('-')) {
        std::ranges::rotate(plain, plain.end() - 1);
    }
    const char decimalMark = mark == DecimalMark::Point ? '.' : ',';
    if (!removeGrouping(plain, decimalMark)) {
        return NAN;
    }
    std::ranges::replace(plain, decimalMark, '.');
    return plainNumber(plain);
}

} // namespace

EnumNames<DecimalMark> namesOf(DecimalMark /*tag*/) {
    return {{DecimalMark::Point, "point", Message::tr("Point (12.5)")},
            {DecimalMark::Comma, "comma", Message::tr("Comma (12,5)")}};
}

double numberOrNan(std::string_view text, DecimalMark mark) {
    const double number = mark == DecimalMark::Point ? plainNumber(text) : NAN;
    return std::isnan(number) ? formattedNumber(text, mark) : number;
}

double typedNumber(std::string_view text) {
    const std::string typed = withAsciiForms(trimmed(text));
    const std::optional<double> withPoint = parseNumber(typed, DecimalMark::Point);
    const std::optional<double> withComma = parseNumber(typed, DecimalMark::Comma);
    if (!withPoint && !withComma) {
        throw Error(Message::tr("\"%1\" is not a number. Write it as in 12.5.").arg(typed));
    }
    if (withPoint && withComma && withPoint != withComma && typed.contains(',')) {
        throw Error(Message::tr("\"%1\" could be %2 or %3. Write it without the comma.")
                        .arg(typed)
                        .arg(*withPoint, 0)
                        .arg(*withComma, 3));
    }
    return withPoint ? *withPoint : *withComma;
}

} // namespace plumbline
