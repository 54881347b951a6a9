#pragma once

#include "core/record/record.h"
#include "core/tables/table.h"

/// The tables that yearly dam reports have. Like all analysis they see each day's mean, without masked
/// readings.
namespace plumbline {

/// Two, or as many as give the range three digits.
int decimalsForRange(double range);

/// For each calendar year: the maximum and the minimum with their dates, the range and the mean.
Table yearlyTable(const Point& point, DayRange period);

/// The same figures for each load and each point, over the whole period.
Table extremesTable(const Record& record, DayRange period);

} // namespace plumbline
