#pragma once

#include "core/watch/departures.h"
#include "core/watch/experience.h"
#include "core/watch/raw_readings.h"

namespace plumbline {

/// A gauge that seems stuck, at a time when a point that depends on it left its model.
struct StuckLoad {
    std::string load;
    DayRange spell;
};

/// A point's readings as a frozen model sees them, from a year before the end of its calibration.
struct Track {
    Predictions predictions; ///< On the days that the point was read and its loads are known.
    Residuals residuals;     ///< Those on which its sensor was not stuck, less a stuck gauge's effect.
    Watch watch;
    Detection detection;
    std::vector<Excess> excesses; ///< On the days since calibration whose loads the model has not seen.
    std::vector<StuckLoad> stuckLoads;
    PastResiduals past;

    /// The departure that has not ended, or null.
    const Departure* openDeparture() const;
};

using Tracks = std::map<std::string, Track, std::less<>>;

/// The last ten years of a model's calibration().
PastResiduals pastOf(const FrozenModel& model, const Predictions& calibration);

/// The day after the last reading that the model was calibrated on, leaving aside any with a mistyped date.
Day firstDayToJudge(const FrozenModel& model, const Predictions& calibration);

/// What a model's past says about how to watch its point.
Watch watchOf(const FrozenModel& model, const Record& record, const LoadStates& loads);

Residuals residualsOf(const Predictions& predictions);

/// Takes the loads as they were read. `days` are all the point's readings up to the day to judge on, and
/// `loads` reach as far.
Track follow(const FrozenModel& model, const Record& record, std::span<const DaySpread> days,
             const LoadStates& loads);
/// Follows a point alone, with no other to say whether a gauge is stuck.
Track follow(const FrozenModel& model, const Record& record, Day asOf);

} // namespace plumbline
