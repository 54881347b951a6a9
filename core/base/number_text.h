#pragma once

#include "core/base/enum_names.h"

#include <cmath>
#include <optional>

namespace plumbline {

enum class DecimalMark { Point, Comma };
EnumNames<DecimalMark> namesOf(DecimalMark);

/// The work of parseNumber(), which is inline since returning an optional takes as long as reading the
/// digits.
double numberOrNan(std::string_view text, DecimalMark mark);

/// The finite number that the whole text spells. Thousands may be grouped, strictly in threes, by the other
/// mark, a space or an apostrophe; the minus sign may be typographic, or follow the digits.
inline std::optional<double> parseNumber(std::string_view text, DecimalMark mark) {
    const double number = numberOrNan(text, mark);
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// A number that a person has typed, in a field or a command, with either decimal mark. A point is always a
/// decimal point where it can be one. Throws Error if the text is no number, or could be two, as "1,000" can.
double typedNumber(std::string_view text);

} // namespace plumbline
