#pragma once

#include <string>

namespace plumbline {

/// The number with that many decimals. One that rounds to zero has no sign.
std::string fixedText(double number, int decimals);

} // namespace plumbline
