#pragma once

#include "core/study/stages/study.h"

namespace plumbline {

/// Throws Error unless a target's readings on these days can train, validate and test a model.
void requireEnoughReadings(const Study& study, const std::string& point, const DailySeries& readings);

/// The days on which any of the series was read, in order.
std::vector<Day> daysRead(std::span<const DailySeries> series, DayRange range);

/// The first period that holds too few of these days for a model, if any.
std::optional<Period> starvedPeriod(const Periods& periods, std::span<const Day> days);

} // namespace plumbline
