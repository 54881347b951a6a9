#pragma once

#include "core/watch/surveillance.h"

/// Help with cleaning a record. It proposes and estimates; only the engineer changes anything. Faults are
/// sought in the readings less what the loads explain, so the filling of the reservoir is no step. Where the
/// loads cannot be modelled, the readings themselves serve.
namespace plumbline {

/// The spikes and steps in these points' readings that have not been masked, recorded or rejected.
std::vector<Suggestion> suggestCorrections(const Record& record, const std::vector<std::string>& points,
                                           const std::vector<Suggestion>& rejected, const Progress& progress);

/// Masks the day of a spike, or records a step as a sensor replacement. The raw readings stay.
void accept(const Suggestion& suggestion, std::string note, Record& record);

/// How much higher a sensor reads from a day on, with its 95% interval.
struct OffsetEstimate {
    double offset = 0;
    double margin = 0;
};

/// Throws Error unless the point was read both before that day and from it on.
OffsetEstimate estimateOffset(const Record& record, const std::string& point, Day day,
                              const Progress& progress);

} // namespace plumbline
