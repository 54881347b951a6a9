#pragma once

#include "core/record/record.h"

#include <iosfwd>

namespace plumbline {

/// CSV `date,series,value` of every load and reading, as imported.
void writeReadings(const Record& record, std::ostream& out);

} // namespace plumbline
