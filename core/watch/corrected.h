#pragma once

#include "core/models/gp/posterior.h"
#include "core/record/series.h"
#include "core/study/run.h"

namespace plumbline {

/// The readings less the parts that the loads cause: what is irreversible, and the noise.
/// Empty if the model does not split its predictions.
DailySeries correctedReadings(const Predictions& predictions);

/// A steady rate, in the point's unit a year, with its 95% interval.
struct Drift {
    DayRange period;
    double rate = 0;
    double margin = 0;
    double centre = 0; ///< The line's value in the middle of the period.

    double lineOn(Day day) const;
};

/// The drift over the last two years of corrected readings; nothing if they are too few or too close in time.
/// It is a generalised least-squares slope under the noise of core/models/gp/state_space.h, so the interval
/// allows for autocorrelation and for a wandering level. Spikes and sudden steps do not count as drift.
std::optional<Drift> recentDrift(const DailySeries& corrected);

/// Fits a constant, a steady rate and any further functions to corrected readings, in that order.
gp::Solution fitLine(const DailySeries& corrected, const Matrix& further, gp::OwnRate rate,
                     const Progress& progress);

} // namespace plumbline
