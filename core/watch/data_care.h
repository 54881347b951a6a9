#pragma once

#include "core/watch/corrections.h"
#include "core/watch/surveillance.h"

/// Help with cleaning a record. It proposes and estimates; only the engineer changes anything. Faults are
/// sought in the readings less what the loads explain, so the filling of the reservoir is no step. Where the
/// loads cannot be modelled, the readings themselves serve.
namespace plumbline {

/// Placeholder zeros in every series, and then each point's spikes and steps.
std::vector<Suggestion> findFaults(Record record, const Progress& progress);

/// Whether a suggestion has been accepted or rejected, or its point has gone.
bool isSettled(const Suggestion& suggestion, const Record& record, const std::vector<Suggestion>& rejected);

/// What accepting it records: a mask on zeros or on the day of a spike, or a sensor replacement for a step.
Correction correctionFor(const Suggestion& suggestion, std::string note);

/// How much higher a sensor reads from a day on, with its 95% interval.
struct OffsetEstimate {
    double offset = 0;
    double margin = 0;
};

/// Throws Error unless the point was read both before that day and from it on.
OffsetEstimate estimateOffset(const Record& record, const std::string& point, Day day,
                              const Progress& progress);

} // namespace plumbline
