#include "core/io/notation/numbers.h"

#include "core/io/notation/plain_text.h"

#include <charconv>
#include <set>

namespace plumbline {
namespace {

constexpr std::size_t longestNumber = 64;

std::optional<double> plainNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Takes the thousands separators out of the whole part. False if they do not group it in threes.
bool removeGrouping(std::string& text, char decimalMark) {
    const std::size_t firstDigit = text.starts_with('-') ? 1 : 0;
    std::size_t at = text.find_first_not_of("0123456789", firstDigit);
    if (at == std::string::npos || text[at] == decimalMark || text[at] == 'e' || text[at] == 'E') {
        return true;
    }
    const char separator = text[at];
    if (std::string_view(".,' ").find(separator) == std::string_view::npos || at == firstDigit ||
        at - firstDigit > 3 || text[firstDigit] == '0') {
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

} // namespace

std::optional<double> parseNumber(std::string_view text, DecimalMark mark) {
    if (mark == DecimalMark::Point) {
        if (const auto number = plainNumber(text)) {
            return number;
        }
    }
    if (text.empty() || text.size() > longestNumber) {
        return std::nullopt;
    }
    std::string plain = withAsciiForms(text);
    if (plain.starts_with('+') && !plain.starts_with("+-")) {
        plain.erase(0, 1);
    } else if (plain.ends_with('-')) {
        std::ranges::rotate(plain, plain.end() - 1);
    }
    const char decimalMark = mark == DecimalMark::Point ? '.' : ',';
    if (!removeGrouping(plain, decimalMark)) {
        return std::nullopt;
    }
    if (const std::size_t at = plain.find(decimalMark); at != std::string::npos) {
        plain[at] = '.';
    }
    return plainNumber(plain);
}

bool isNumberText(std::string_view text) {
    return parseNumber(text, DecimalMark::Point) || parseNumber(text, DecimalMark::Comma);
}

bool isGapText(std::string_view text) {
    static const std::set<std::string, std::less<>> words{"nan", "na",   "n/a",  "n.a.", "none",    "null",
                                                          "nil", "inf",  "-inf", "nd",   "missing", "—",
                                                          "——",  "缺测", "未测", "无"};
    std::string plain = withAsciiForms(text);
    for (char& character : plain) {
        character =
            character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    }
    const bool spreadsheetError = plain.starts_with('#') && (plain.ends_with('!') || plain.ends_with('?'));
    return spreadsheetError || plain == "#n/a" || plain.find_first_not_of("-/\\*?.#") == std::string::npos ||
           words.contains(plain);
}

bool isGapCode(double value) {
    constexpr std::array codes{999.0,   999.9,    999.99,  999.999, 6999.0,  7999.0,  9999.0,   9999.9,
                               9999.99, 9999.999, 32767.0, 32768.0, 99999.0, 99999.9, 999999.0, 9999999.0};
    const double size = std::abs(value);
    return size < codes.front() ? value == -99.9 || value == -99.99
                                : size >= 1e20 || std::ranges::count(codes, size) > 0;
}

} // namespace plumbline
