#pragma once

#include "core/watch/crossings.h"
#include "core/watch/limits.h"

/// Checking readings against limits, and proposing limits from readings.
namespace plumbline {

struct LimitCrossings {
    std::vector<Crossing> ofValue;
    std::vector<Crossing> ofRate;
};

/// Judges every raw reading of those days.
LimitCrossings crossingsOf(const Instrument& instrument, const Limits& limits, DayRange judged);

enum class LimitMethod {
    Extremes,   ///< The past extremes, and those widened by 10% and 25% of their range.
    Sigma,      ///< The mean, with 2, 3 and 4 standard deviations.
    Probability ///< What a year's extreme passes with a probability of 5%, 1% and 0.1%, if those are normal.
};
EnumNames<LimitMethod> namesOf(LimitMethod);

/// All three grades, on the value and the rate, from the readings up to a day. Throws Error if those are too
/// few.
std::vector<Bounds> proposeLimits(const Instrument& instrument, LimitMethod method, Day until);

} // namespace plumbline
