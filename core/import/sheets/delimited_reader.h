#pragma once

#include "core/base/progress.h"
#include "core/import/sheets/sheet.h"

#include <iosfwd>

namespace plumbline {

/// Reads CSV and its kin. Without an encoding the text must be UTF-8 or start with a byte-order mark, or a
/// Question is thrown. Without a separator, the one that cuts the text into the most dates and numbers is
/// used.
Worksheet readDelimited(std::istream& input, std::size_t size, const Dialect& given,
                        const Progress& progress);

} // namespace plumbline
