#pragma once

#include "core/base/calendar.h"
#include "core/base/numbers.h"

#include <span>
#include <vector>

namespace plumbline {

/// One day's reading as a frozen model sees it, in the point's unit.
struct Residual {
    Day day = 0;
    double value = 0; ///< Measured minus predicted.
    double predicted = 0;
    double deviation = 0; ///< The standard deviation of that day's band.
    /// How far the day's raw readings reach above and below its value, beyond their usual daily swing.
    double above = 0;
    double below = 0;
    double allowance = 0;    ///< How wrong the model may be because the loads lie beyond its experience.
    double shared = missing; ///< The part of `value` that the neighbours' residuals account for.
};

using Residuals = std::vector<Residual>;
using ResidualsView = std::span<const Residual>;

/// The index of the first residual on or after that day.
Index indexOf(ResidualsView residuals, Day day);
ResidualsView within(ResidualsView residuals, DayRange range);
/// `missing` if there are none.
double medianOf(ResidualsView residuals, double Residual::* member = &Residual::value);

/// How a model did on the readings that it was calibrated on. The two parts come from different fits.
struct PastResiduals {
    Residuals fitted;
    Residuals heldOut;
    double resolution = 0; ///< The step in which the readings are rounded, if that is coarse.
};

} // namespace plumbline
