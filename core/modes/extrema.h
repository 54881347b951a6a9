#pragma once

#include "core/base/numbers.h"

namespace plumbline {

/// Where an envelope touches a signal. Beyond the ends, a knot borrows the value of a sample inside.
struct Knot {
    int time;
    int sample;
    bool operator==(const Knot&) const = default;
};

/// The extrema of one projection after another. It keeps its storage, for sifting asks millions of times.
class Extrema {
public:
    /// Finds the interior changes of slope; a plateau counts once, at its middle. With three or more it
    /// mirrors two of each kind beyond each end, by Rilling's rule, and returns true.
    bool find(std::span<const double> values);

    int count() const { return m_count; }
    std::span<const Knot> maxima() const { return m_knots[m_firstIsMaximum ? 0 : 1]; }
    std::span<const Knot> minima() const { return m_knots[m_firstIsMaximum ? 1 : 0]; }

private:
    void locate(std::span<const double> values);
    void mirrorEnd(std::span<const double> values, bool atStart);

    std::vector<int> m_samples; ///< Maxima and minima in turn; the first `m_count` are in use.
    int m_count = 0;
    bool m_firstIsMaximum = false;
    std::array<std::vector<Knot>, 2> m_knots; ///< Of the kind that comes first, and of the other.
};

} // namespace plumbline
