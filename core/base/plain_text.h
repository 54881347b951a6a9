#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// Without the white space at either end, no-break and ideographic spaces included.
std::string_view trimmed(std::string_view text);

/// With full-width characters and typographic minus signs, spaces and apostrophes in their ASCII forms.
std::string withAsciiForms(std::string_view text);

/// Names as a person types them in one field: separated by semicolons.
std::vector<std::string> listedNames(std::string_view text);

void replaceAll(std::string& text, std::string_view old, std::string_view replacement);

} // namespace plumbline
