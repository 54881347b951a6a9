#pragma once

#include "core/watch/raw_readings.h"

namespace plumbline {

/// A time during which readings, or their rates, lay beyond a bound.
struct Crossing {
    Instant first = 0;
    Instant renewed = 0; ///< When they last went beyond it.
    std::optional<Instant> ended;
    Reading worst;
    double bound = 0;  ///< The gravest that `worst` passed.
    double excess = 0; ///< Of `worst` over the mildest bound, with its sign.
    int grade = 1;
};

/// Gathers judged readings, in order of time, into crossings. Those to one side within a week are one.
class CrossingLog {
public:
    void beyond(Reading reading, double bound, double excess, int grade);
    void within(Instant time);
    const std::vector<Crossing>& crossings() const { return m_crossings; }

private:
    std::vector<Crossing> m_crossings;
};

} // namespace plumbline
