#pragma once

#include "core/record/record.h"

#include <filesystem>
#include <iosfwd>

namespace plumbline {

/// CSV `date,series,value` of every load and reading, masked or not, and with no offset taken off.
void writeReadings(const Record& record, std::ostream& out);

/// The same as a .csv or .xlsx file, as its name says.
void exportReadings(const Record& record, const std::filesystem::path& path);

} // namespace plumbline
