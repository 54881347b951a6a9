#pragma once

#include "core/record/instrument.h"

/// Help with typing a round of readings.
namespace plumbline {

struct LastReading {
    Instant time = 0;
    double value = 0;
};

/// The latest unmasked reading before that instant, if there is one.
std::optional<LastReading> lastReadingBefore(const Instrument& series, Instant time);

/// Why a reading is unlikely; empty if it is not, or if the series is too short to tell.
///
/// It is unlikely if it differs from the last by over twice what 98% of the changes of the last three years
/// came to, over as many days. That catches a slipped digit or sign, and forbids nothing: it may be the dam.
Message doubtAbout(const Instrument& series, Instant time, double value);

/// The decimal places that a series is shown with: those of its readings, but no more than resolve a
/// thousandth of its range, or nearly so.
int shownDecimals(const Series& readings);

} // namespace plumbline
