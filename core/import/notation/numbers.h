#pragma once

#include "core/base/number_text.h"

namespace plumbline {

/// The number with either decimal mark, for where the mark cannot matter much, as in a year or an elevation.
std::optional<double> looseNumber(std::string_view text);

/// Whether the text is a way of writing "no reading", such as NaN, n/a, #N/A or a dash.
bool isGapText(std::string_view text);

/// Whether loggers use this value for "no reading", as they do -9999. It may still be a true reading.
bool isGapCode(double value);

} // namespace plumbline
