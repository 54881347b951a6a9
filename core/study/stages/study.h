#pragma once

#include "core/study/run.h"
#include "core/study/stage_cache.h"

namespace plumbline {

/// What every stage of one run works from. It refers to its arguments, which must outlive it.
struct Study {
    Study(const Record& studied, const RunRequest& requested, Periods split, StageCache& stages);

    const Recipe& recipe() const { return request.recipe; }
    bool isCausal() const { return request.protocol == Protocol::Causal; }
    /// The days that the run may learn from. Only under `published` do they include the test period.
    DayRange visible() const { return isCausal() ? periods.calibration() : periods.whole(); }
    /// Candidates are fitted on the first of these and judged on the second.
    DayRange fittingPeriod() const { return isCausal() ? periods.train : periods.calibration(); }
    DayRange judgingPeriod() const { return isCausal() ? periods.validation : periods.test; }
    /// The most days of factors that one prediction may read, whatever the tuner chooses.
    int window() const;

    const Record& record;
    const RunRequest& request;
    Periods periods;
    StageCache& cache;
    std::unique_ptr<const Regressor> regressor;
    Parameters parameters; ///< The regressor's standard values, with the recipe's settings in their place.
};

/// What a stage reports besides its result.
struct Remarks {
    std::vector<Message> notes;
    WorkDone work;

    /// Adds a note unless it is there already.
    void note(const Message& message);
    void add(const Remarks& other);
};

} // namespace plumbline
