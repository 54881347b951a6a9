#include "core/watch/crossings.h"

#include <cmath>

namespace plumbline {

void CrossingLog::beyond(Reading reading, double bound, double excess, int grade) {
    constexpr Instant week = 7 * secondsPerDay;
    const Crossing alone{reading.time, reading.time, {}, reading, bound, excess, grade};
    if (m_crossings.empty() || m_crossings.back().excess * excess < 0 ||
        reading.time - m_crossings.back().ended.value_or(reading.time) > week) {
        within(reading.time);
        m_crossings.push_back(alone);
        return;
    }
    Crossing& last = m_crossings.back();
    const Instant first = last.first;
    const Instant renewed = last.ended ? reading.time : last.renewed;
    if (std::pair(grade, std::abs(excess)) > std::pair(last.grade, std::abs(last.excess))) {
        last = alone;
    }
    last.first = first;
    last.renewed = renewed;
    last.ended.reset();
}

void CrossingLog::within(Instant time) {
    if (!m_crossings.empty() && !m_crossings.back().ended) {
        m_crossings.back().ended = time;
    }
}

} // namespace plumbline
