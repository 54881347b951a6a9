#pragma once

#include "core/watch/surveillance.h"

namespace plumbline {

/// The smallest faults that a rule finds in 90% of trials; `missing` if it finds none.
struct SmallestFaults {
    double step = missing;  ///< Found within 5 readings, in the point's unit.
    double drift = missing; ///< Found within 180 days, in its unit a year.
};

struct Detectability {
    std::string point;
    DayRange heldOut;
    int falseAlerts = 0;      ///< Raised on the untouched held-out readings.
    SmallestFaults byDefault; ///< With the thresholds that surveillance uses.
    /// Our rules, and HST with "three readings in a row outside ±kσ", at an equal rate of false alerts: each
    /// with the lowest thresholds at which it raises none on the held-out readings.
    SmallestFaults matched;
    SmallestFaults standard;
    double standardSigmas = missing; ///< That k.

    double falseAlertsPerYear() const { return falseAlerts * daysPerYear / heldOut.length(); }
};

struct DetectabilityStudy {
    std::vector<Detectability> points;
    std::vector<Message> notes; ///< On points that could not be tried.

    double falseAlertsPerYear() const;
    /// The geometric means of matched over standard.
    SmallestFaults ratios() const;
};

/// Fits each point's adopted recipe, or else the recommended one, without the last two years, and adds steps
/// and drifts of either sign to those years, from up to 40 start dates. Throws Error if no point can be
/// tried.
DetectabilityStudy measureDetectability(const Record& record, const Surveillance& surveillance,
                                        const std::vector<std::string>& points, const Progress& progress);

} // namespace plumbline
