#pragma once

#include "core/base/numbers.h"

namespace plumbline {

/// Each column with its gaps bridged by straight lines, and its first and last values held out to the ends.
/// A column with no values becomes zero. This looks ahead: cut off first what must not be seen.
Matrix withGapsFilled(Matrix values);

} // namespace plumbline
