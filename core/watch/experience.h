#pragma once

#include "core/watch/frozen_model.h"

#include <map>

namespace plumbline {

/// A load on every day, as far as it bears on whether a model has seen its like: temperatures and rain act
/// through the last few weeks, and a level is never below the dam's base.
struct LoadState {
    Message label;
    std::string unit;
    LoadKind kind = LoadKind::Other;
    DayRange days{0, -1}; ///< From its first reading to its last.
    Vector values;
    std::vector<DayRange> stuck;
    double lastReading = missing;

    /// `missing` where it is not known. After its last reading it stays as it was.
    double on(Day day) const;
};

/// Every load of a record up to a day, by name. All points share them.
using LoadStates = std::map<std::string, LoadState, std::less<>>;
LoadStates loadStatesOf(const Record& record, Day asOf);

/// Null if the record has lost that load.
const LoadState* stateOf(const PlannedLoad& planned, const Record& record, const LoadStates& loads);

/// How one load lies beyond what a model has seen.
struct Excess {
    std::string load;
    Day day = 0;
    double value = 0;
    double lowest = 0; ///< That the model has seen.
    double highest = 0;

    /// As a share of that range.
    double share() const;
    Message sentence(const LoadState& state) const;
};

/// The range of each load that a model reads, on the days that it was calibrated on.
class Experience {
public:
    Experience(const FrozenModel& model, std::span<const Day> calibrated, const Record& record,
               const LoadStates& loads);

    /// Of the load that lies furthest beyond experience on that day, if any does.
    std::optional<Excess> excessOn(Day day, const LoadStates& loads) const;

private:
    std::vector<Excess> m_ranges;
};

/// Why not to trust a model under the loads that `imagined` has on a day; empty if it has seen their like.
Message cautionAbout(const FrozenModel& model, const Record& record, const Record& imagined, Day day);

} // namespace plumbline
