#pragma once

#include "core/record/record.h"

#include <span>

namespace plumbline {

/// By this computer's clock and time zone.
Day today();

/// The day on which the window, the command line and the report judge a dam: the end of a period that has
/// ended, however long before that its readings stop, and otherwise today. A simulated dam has no today, so
/// the day of its last reading stands in.
Day dayToJudge(const Record& record, std::optional<Day> endOfPeriod = {});

/// The last of these increasing days that is not likely to be mistyped. It is not in the future, nor one of a
/// few that follow the rest after more than a year. Nothing if there is none.
std::optional<Day> lastCredibleDay(std::span<const Day> days);
/// The latest such day of any of these points.
std::optional<Day> lastCredibleDay(const Record& record, std::span<const std::string> points);

} // namespace plumbline
