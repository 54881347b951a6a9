#pragma once

#include "core/base/numbers.h"
#include "core/record/series.h"

#include <optional>
#include <vector>

namespace plumbline {

/// How a frozen model's residuals behaved while it was calibrated, in the point's unit.
struct Temperament {
    double deviation = 0; ///< The band's standard deviation at the end of calibration.
    double jump = 0;      ///< The standard deviation of a residual about the few before it.
    double wander =
        0;            ///< The standard deviation of a change over some months, as the drift rule measures it.
    int interval = 1; ///< The usual number of days between readings.
    PLUMBLINE_STORED(deviation, jump, wander, interval)

    void checkIntact() const;
};

/// Measured minus predicted, in calibration and after it.
struct Residuals {
    std::vector<Day> days;
    Vector values;
    Vector deviations; ///< The standard deviation of each day's band.
    Temperament temperament;

    /// The index of the first reading on or after that day.
    Index indexOf(Day day) const;
    Residuals slice(Index first, Index end) const;
};

/// A time during which a point did not behave as its model says.
struct Departure {
    enum class Kind {
        Sudden,      ///< Three readings in a row lie far from the seven before them.
        Large,       ///< Three readings in a row lie outside twice the band.
        Persistent,  ///< The readings stay on one side of the band for 90 days.
        Accumulating ///< The last 60 days lie far from the readings of 4 to 8 months before.
    };

    Kind kind = Kind::Sudden;
    Day since = 0;  ///< The first of the readings that showed it.
    Day raised = 0; ///< The last of them.
    std::optional<Day> ended;
    DayRange before;        ///< The readings that show how the point behaved until then.
    double baseline = 0;    ///< The residual that it is measured from.
    double threshold = 0;   ///< The size that raised it.
    double initialSize = 0; ///< Signed, when it was raised.
    double size = 0;        ///< At the latest reading, or the largest if it has ended.
};

/// Finds the departures among the readings from `from` on, each day seeing no later one.
///
/// Dam residuals are strongly autocorrelated, so their level says less than their changes: the sudden and
/// accumulating rules find faults that still lie inside the band. No rule can be tripped by one reading.
/// A departure lasts until three readings in a row are back within half its threshold.
/// `tolerance` multiplies every threshold.
std::vector<Departure> findDepartures(const Residuals& residuals, Day from, double tolerance = 1);

/// Standard practice, for comparison: three readings in a row outside ±2 standard deviations.
std::vector<Departure> findThreeInARow(const Residuals& residuals, Day from, double tolerance = 1);

/// Temperament::jump of these residuals, unmoved by a few spikes or steps; 0 if they are too few.
double jumpScale(const VectorView& residuals);

/// Temperament::wander of these corrected readings, unmoved by a steady drift or a step; 0 if they are too
/// few.
double wanderScale(const DailySeries& corrected);

/// The days before a reading that the rules read.
inline constexpr int departureMemory = 240;

} // namespace plumbline
