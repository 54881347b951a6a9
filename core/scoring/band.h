#pragma once

#include "core/base/numbers.h"
#include "core/base/stored.h"

namespace plumbline {

/// Below this share of test readings covered, a 95% band is shown with a warning.
inline constexpr double poorCoverage = 0.85;
/// The half-width of a 95% band, in standard deviations of a normal error.
inline constexpr double bandDeviations = 1.959964;
/// The days that a back-test within calibration forecasts.
inline constexpr int backtestReach = 730;

/// A 95% prediction band. Its half-width is scale · √(1 + growth · years since calibration).
struct Band {
    /// In the model's own standard deviations if it has them, otherwise in the point's unit.
    double scale = 0;
    double growth = 0;
    PLUMBLINE_STORED(scale, growth)

    /// `variance` is the model's for each day, or empty.
    Vector halfWidths(const VectorView& yearsAhead, const VectorView& variance) const;
};

/// The errors of forecasts that were made from earlier days of calibration.
struct ForecastErrors {
    std::vector<double> errors; ///< In the model's own standard deviations if it has them.
    std::vector<double> yearsAhead;
    std::vector<double> weights;
};

/// What the error of a forecast counts, by its age in days at the end of calibration. Dams and instruments
/// change, so the latest count most.
double backtestWeight(int age);

/// The root mean square, with wild values clipped so that one of them cannot widen a band.
double typicalError(const VectorView& errors, const VectorView& weights);

/// The half-width that holds 95% of such errors.
double halfWidthFor(const VectorView& errors, const VectorView& weights);

/// The band whose growth makes the errors likeliest, and that holds 95% of them.
Band calibrateBand(const ForecastErrors& forecasts);

/// The share of readings that lie in their band.
double coverage(const VectorView& measured, const VectorView& lower, const VectorView& upper);

} // namespace plumbline
