#pragma once

#include "core/watch/own_history.h"
#include "core/watch/symptom.h"
#include "core/watch/track.h"

namespace plumbline {

/// What every point is examined with.
struct Occasion {
    const Record& record;
    const Surveillance& surveillance;
    const LoadStates& loads;
    Day asOf = 0;
};

struct Examination {
    std::vector<Symptom> symptoms; ///< All since its watch began, with their acknowledgements.
    Message reassurance;           ///< How the point stands, for when no symptom does.
    Instant lastReading = 0;
};

/// Applies every rule to one point in service. `track` is null if it has no model. A departure is graded in
/// the point's own σ, or in `yardstick` if that is larger.
Examination examine(const Point& point, const Track* track, double yardstick, const Occasion& occasion);

/// The first day that is judged at a point last read on `last`, by a rule that applies from `from`. The
/// latest month is always judged.
Day startOfJudging(Day from, Day last);

/// The reference model's residuals, less what was accepted, on about every seventh day of that range.
Residuals distancesFrom(const Reference& reference, const Record& record, DayRange range);

} // namespace plumbline
