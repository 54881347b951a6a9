#pragma once

#include "core/base/numbers.h"
#include "core/record/instrument.h"

#include <span>

/// Readings one by one, since a daily mean can hide what happened for some hours. Like all analysis they
/// leave out what is masked, and take off the offsets of replaced sensors.
namespace plumbline {

struct Reading {
    Instant time = 0;
    double value = 0;
};

std::vector<Reading> rawReadings(const Instrument& instrument, DayRange range);

/// For each reading, its change in a day: the larger of that since the reading before and that since a day or
/// more before. A change within a day counts in full. The first is 0.
std::vector<Reading> dailyRates(std::span<const Reading> readings);

/// The readings of one day.
struct DaySpread {
    Day day = 0;
    double value = 0; ///< As Instrument::daily() gives it.
    double lowest = 0;
    double highest = 0;
};

std::vector<DaySpread> dailySpreads(const Instrument& instrument, DayRange range);

/// The times at which an instrument gave the very same value for so long that it seems stuck: three times as
/// long as nearly all its earlier runs, and longer than chance would give. Each starts on the day of the
/// first repeat.
std::vector<DayRange> stuckSpells(std::span<const DaySpread> days);

/// The step in which the values are rounded, if so coarse that many of them repeat; otherwise 0.
double resolutionOf(const VectorView& values);

} // namespace plumbline
