#pragma once

#include "core/io/notation/dialect.h"

namespace plumbline {

/// The finite number that the whole text spells. Thousands may be grouped, strictly in threes, by the other
/// mark, a space or an apostrophe; the minus sign may be typographic, or follow the digits.
std::optional<double> parseNumber(std::string_view text, DecimalMark mark);

/// Whether the text is a number with either decimal mark.
bool isNumberText(std::string_view text);

/// Whether the text is a way of writing "no reading", such as NaN, n/a, #N/A or a dash.
bool isGapText(std::string_view text);

/// Whether loggers use this value for "no reading", as they do -9999. It may still be a true reading.
bool isGapCode(double value);

} // namespace plumbline
