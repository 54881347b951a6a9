#pragma once

#include "core/base/progress.h"
#include "core/import/import_findings.h"
#include "core/import/sheets/sheet.h"
#include "core/project/import_mapping.h"

namespace plumbline {

/// Stand in a list of row times for rows that have none.
inline constexpr Instant noDate = std::numeric_limits<Instant>::min();
inline constexpr Instant badTime = noDate + 1;
inline constexpr Instant futureTime = noDate + 2;

/// Why a row with that time is left out; nothing for a true time.
std::optional<OmissionReason> faultOfTime(Instant time);

/// The first instant that is too far ahead for anything to have been read.
Instant startOfFuture();

/// The columns that together say when a row was read, and those whose readings they date.
struct TimeAxis {
    int anchor = 0; ///< The column of dates, or else of years.
    std::map<ColumnUse, int> parts;
    std::vector<int> valueColumns;
};

/// From left to right. There are several where tables stand side by side.
std::vector<TimeAxis> timeAxesOf(const Mapping& mapping);

/// The time of each of the sheet's rows below its first headings. A date that is written once goes on for the
/// later times under it, and for the names if the mapping says so.
std::vector<Instant> rowTimes(const Worksheet& sheet, const Mapping& mapping, const TimeAxis& axis,
                              ImportFindings& findings, const Progress& progress);

/// The month, the day or the seconds that a heading gives to a column of that use.
std::optional<int> partInHeading(std::string_view heading, ColumnUse use);

/// The rows' times, with what such a column's heading adds to them.
std::vector<Instant> withPart(std::vector<Instant> times, ColumnUse use, int part);

} // namespace plumbline
