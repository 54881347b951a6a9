#include "core/factors/timeline.h"

#include "core/base/bundle.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {

GapRule GapRule::forInterval(int interval, GapFill fill) {
    const GapRule least;
    const int bridge = std::max(least.longestBridge, 3 * interval);
    // A dry spell that has not ended yet is as dry as one that has.
    return {bridge, fill == GapFill::Zero ? bridge : std::max(least.longestHold, 2 * interval), fill};
}

void GapRule::checkIntact() const {
    requireIntact(longestBridge >= 0 && longestHold >= 0, "gap rule");
}

Timeline::Timeline(std::span<const Day> days, std::span<const double> values, GapRule rule, Day knownUntil)
    : m_rule(rule), m_knownUntil(knownUntil) {
    if (days.empty()) {
        return;
    }
    m_firstDay = days.front();
    m_grid.resize(days.back() - m_firstDay + 1);
    m_unbridged.push_back(0);
    for (std::size_t i = 0; i < days.size(); ++i) {
        const std::size_t next = std::min(i + 1, days.size() - 1);
        const int gap = std::max(1, days[next] - days[i]);
        const Index start = days[i] - m_firstDay;
        for (int step = 0; step < gap; ++step) {
            m_grid[start + step] = step > 0 && rule.fill == GapFill::Zero
                                       ? 0
                                       : std::lerp(values[i], values[next], static_cast<double>(step) / gap);
            m_lastReading.push_back(start);
            m_unbridged.push_back(m_unbridged.back() + (step > 0 && gap > rule.longestBridge ? 1 : 0));
        }
    }
}

Index Timeline::lastUsable(Day day) const {
    const Index today = day - m_firstDay;
    if (m_grid.size() == 0 || today < 0) {
        return -1;
    }
    const auto lastReadingUpTo = [this](Index index) {
        return m_lastReading[std::min(index, m_grid.size() - 1)];
    };
    const Index known = lastReadingUpTo(std::max(day, m_knownUntil) - m_firstDay);
    if (today <= known && m_unbridged[today + 1] == m_unbridged[today]) {
        return today;
    }
    const Index held = lastReadingUpTo(today);
    return today - held <= m_rule.longestHold ? held : -1;
}

Vector Timeline::mean(DayRange range, int nearest, int farthest) const {
    Vector means = Vector::Constant(range.length(), missing);
    for (Day day = range.first; day <= range.last; ++day) {
        const Index usable = lastUsable(day);
        const Index first = day - m_firstDay - farthest;
        if (usable < 0 || first < 0) {
            continue;
        }
        const Index count = farthest - nearest + 1;
        const Index onGrid = std::clamp<Index>(usable - first + 1, 0, count);
        if (onGrid == 0) {
            means[day - range.first] = heldAfter(usable);
        } else if (m_unbridged[first + onGrid] == m_unbridged[first]) {
            const double sum = std::accumulate(&m_grid[first], &m_grid[first] + onGrid, 0.0);
            means[day - range.first] = (sum + heldAfter(usable) * (count - onGrid)) / count;
        }
    }
    return means;
}

Vector Timeline::filtered(DayRange range, double timeConstant) const {
    const double decay = std::exp(-1 / timeConstant);
    Vector state = m_grid;
    if (state.size() > 0) {
        const Index known = m_lastReading[std::clamp<Index>(m_knownUntil - m_firstDay, 0, state.size() - 1)];
        state[0] = m_grid.head(known + 1).mean();
        for (Index i = known; i >= 0; --i) {
            state[0] = std::lerp(m_grid[i], state[0], decay);
        }
    }
    for (Index i = 1; i < state.size(); ++i) {
        state[i] = std::lerp(m_grid[i], state[i - 1], decay);
    }
    Vector response = Vector::Constant(range.length(), missing);
    for (Day day = range.first; day <= range.last; ++day) {
        if (const Index usable = lastUsable(day); usable >= 0) {
            const Index held = day - m_firstDay - usable;
            response[day - range.first] =
                held == 0 ? state[usable]
                          : std::lerp(heldAfter(usable), state[usable], std::pow(decay, held));
        }
    }
    return response;
}

} // namespace plumbline
