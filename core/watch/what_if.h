#pragma once

#include "core/watch/surveillance.h"

namespace plumbline {

/// Loads that the engineer wonders about.
///
/// A dam remembers its loads, so a scenario needs a past. It is the record's as far as that goes, and then
/// the mean of each day of the year. A level, upstream or downstream, moves from there to the chosen one over
/// the last 30 days. Any other load has had its chosen value on each of the last 7.
struct Scenario {
    Day day = 0;
    std::map<std::string, double> loads; ///< By name. The others are as usual for the season.
};

struct Expectation {
    std::string point;
    /// As the present sensor would read it; `missing` if the model lacks earlier loads that it needs.
    double value = missing;
    double lower = missing;
    double upper = missing;
    Message caution; ///< Why not to trust it; empty if the loads lie within the model's experience.
};

/// What each adopted model expects. Throws Error if the day lies before the loads or over 30 years after
/// them.
std::vector<Expectation> whatIf(const Record& record, const Surveillance& surveillance,
                                const Scenario& scenario, const Progress& progress);

} // namespace plumbline
