#include "core/base/fixed_text.h"

#include <fmt/format.h>

namespace plumbline {

std::string fixedText(double number, int decimals) {
    const std::string text = fmt::format("{:.{}f}", number, decimals);
    const bool minusZero = text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos;
    return minusZero ? text.substr(1) : text;
}

} // namespace plumbline
