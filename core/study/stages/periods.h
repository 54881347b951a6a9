#pragma once

#include "core/study/stages/study.h"

namespace plumbline {

/// The study's periods if its targets share a model or read each other, and otherwise the target's own.
Periods periodsOfTarget(const Study& study, const std::string& target);

/// Throws Error unless a target's readings on these days can train, validate and test a model.
void requireEnoughReadings(const Study& study, const std::string& point, const DailySeries& readings);

/// The days up to which a model is fitted again, to learn its band from the forecasts that follow: up to
/// four, half a year apart or a sixteenth of a short calibration. `usable` has each target's reading days.
std::vector<Day> bandOrigins(const Study& study, std::span<const std::vector<Day>> usable);

/// The days on which any of the series was read, in order.
std::vector<Day> daysRead(std::span<const DailySeries> series, DayRange range);

/// The first period that holds too few of these days for a model, if any.
std::optional<Period> starvedPeriod(const Periods& periods, std::span<const Day> days);

} // namespace plumbline
