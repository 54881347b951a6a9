#include "core/import/notation/numbers.h"

#include "core/base/plain_text.h"

#include <set>

namespace plumbline {

std::optional<double> looseNumber(std::string_view text) {
    const auto number = parseNumber(text, DecimalMark::Point);
    return number ? number : parseNumber(text, DecimalMark::Comma);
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
                                : size >= 1e20 || std::ranges::contains(codes, size);
}

} // namespace plumbline
