#include "core/modes/extrema.h"

#include <algorithm>

namespace plumbline {

bool Extrema::find(std::span<const double> values) {
    locate(values);
    if (m_count < 3) {
        return false;
    }
    for (std::vector<Knot>& knots : m_knots) {
        knots.clear();
    }
    mirrorEnd(values, true);
    for (int kind = 0; kind < 2; ++kind) {
        std::ranges::reverse(m_knots[kind]);
        for (int i = kind; i < m_count; i += 2) {
            m_knots[kind].push_back({m_samples[i], m_samples[i]});
        }
    }
    mirrorEnd(values, false);
    return true;
}

void Extrema::locate(std::span<const double> values) {
    m_samples.resize(values.size());
    m_count = 0;
    const auto firstStep = std::ranges::adjacent_find(values, std::not_equal_to());
    if (firstStep == values.end()) {
        return;
    }
    bool rising = m_firstIsMaximum = firstStep[1] > firstStep[0];
    int count = 0;
    int plateauStart = static_cast<int>(firstStep - values.begin()) + 1;
    for (int i = plateauStart; i + 1 < std::ssize(values); ++i) {
        if (values[i + 1] != values[i]) {
            // Written always and kept sometimes: on noise, a branch here would be mispredicted half the time.
            const bool rises = values[i + 1] > values[i];
            m_samples[count] = (plateauStart + i) / 2;
            count += static_cast<int>(rises != rising);
            rising = rises;
            plateauStart = i + 1;
        }
    }
    m_count = count;
}

/// Appends the knots beyond one end, nearest first.
void Extrema::mirrorEnd(std::span<const double> values, bool atStart) {
    const int end = atStart ? 0 : static_cast<int>(values.size()) - 1;
    const auto place = [&](int fromEnd) { return atStart ? fromEnd : m_count - 1 - fromEnd; };
    const auto sample = [&](int fromEnd) { return m_samples[place(fromEnd)]; };
    const auto reflect = [&](int first, int last, int mirror) {
        for (int i = first; i <= std::min(last, m_count - 1); ++i) {
            m_knots[place(i) % 2].push_back({2 * mirror - sample(i), sample(i)});
        }
    };
    const auto reachesEnd = [&](int fromEnd) {
        const int farthest = fromEnd < m_count ? fromEnd : fromEnd - 2;
        return std::abs(sample(farthest) - sample(0)) >= std::abs(end - sample(0));
    };

    const bool nearestIsMaximum = m_firstIsMaximum == (place(0) % 2 == 0);
    const double second = values[sample(1)];
    if (nearestIsMaximum ? values[end] <= second : values[end] >= second) {
        m_knots[place(1) % 2].push_back({end, end});
        reflect(0, 2, end);
    } else if (reachesEnd(3) && reachesEnd(4)) {
        reflect(1, 4, sample(0));
    } else {
        reflect(0, 3, end);
    }
}

} // namespace plumbline
