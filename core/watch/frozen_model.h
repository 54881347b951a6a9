#pragma once

#include "core/study/run.h"

namespace plumbline {

/// The model against which one point's new readings are judged. Appending readings never changes it.
struct FrozenModel {
    std::string point;
    Shared<Run> run; ///< Calibrated on everything up to until(), and tested on nothing.
    /// The share of the run's band that surveillance uses. It is below 1 if a fault in the validation period
    /// has widened the band far beyond the point's scatter, where it would hide the next one.
    double narrowing = 1;
    PLUMBLINE_STORED(point, run, narrowing)

    Day until() const { return run->periods.validation.last; }
    const InputPlan& plan() const { return run->groupOf(point)->inputs; }
    /// As the run keeps them: those of the validation period were held out.
    Predictions calibration() const { return run->resultOf(point)->predictions(); }
    /// Days whose loads the record lacks are left out.
    Predictions predict(const Record& record, std::span<const Day> days) const;
    /// On the days of that range on which the point was read.
    Predictions predict(const Record& record, DayRange range) const;
    void checkIntact() const;
};

/// Calibrates the request's recipe on every reading up to `until`, and gives a model for each target.
std::vector<FrozenModel> freeze(const Record& record, RunRequest request, Day until,
                                const Progress& progress);

/// The day on which a trial stops calibrating, so that it holds out the last two years of these readings,
/// or the last 40% of a short record.
Day trialCutOff(const DailySeries& readings);

} // namespace plumbline
