#include "core/watch/departures.h"

#include "core/base/bundle.h"
#include "core/scoring/band.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace plumbline {
namespace {

constexpr Index inARow = 3;
constexpr Index jumpReference = 7;
constexpr int persistentDays = 90;
constexpr Index persistentReadings = 5;
constexpr int recentDays = 60;
constexpr int referenceAge = 120;

// In standard deviations.
constexpr double suddenThreshold = 4;
constexpr double largeThreshold = 2 * bandDeviations;
constexpr double accumulatingThreshold = 2.4;
constexpr double wanderThreshold = 3;

/// The median of the `count` values that end at `last`.
template <Index count>
double medianUpTo(const VectorView& values, Index last) {
    std::array<double, count> window{};
    Eigen::Map<Vector>(window.data(), count) = values.segment(last - count + 1, count);
    std::ranges::nth_element(window, window.begin() + count / 2);
    return window[count / 2];
}

/// The readings that the drift rule compares: those from `recent` on, with those from `first` up to `end`.
struct DriftWindows {
    DriftWindows(std::span<const Day> days, Index t) {
        const auto indexAged = [&](int age) {
            return std::ranges::upper_bound(days, days[t] - age) - days.begin();
        };
        recent = std::min(indexAged(recentDays), t - inARow + 1);
        end = std::min(indexAged(referenceAge), recent);
        first = std::min(indexAged(departureMemory), end - inARow);
    }

    Index first = 0; ///< Negative if there are too few.
    Index end = 0;
    Index recent = 0;
};

/// Walks through the readings, keeping one departure open at a time.
class Detector {
public:
    Detector(const Residuals& residuals, Day from, double tolerance)
        : m_residuals(residuals), m_first(residuals.indexOf(from)), m_tolerance(tolerance) {}

    using Rule = std::optional<Departure> (Detector::*)(Index) const;

    std::vector<Departure> run(std::initializer_list<Rule> rules) {
        for (Index t = 0; t < m_residuals.values.size(); ++t) {
            m_calmSums.push_back(m_calmSums.back() + (isOpen() ? m_found.back().baseline : steadied(t)));
            if (t < m_first + inARow - 1) {
                continue;
            }
            std::optional<Departure> tripped;
            for (const Rule rule : rules) {
                tripped = tripped ? tripped : (this->*rule)(t);
            }
            if (isOpen()) {
                follow(t, tripped.has_value());
            } else if (tripped) {
                m_found.push_back(*tripped);
                m_largest = tripped->size;
            }
        }
        return std::move(m_found);
    }

    std::optional<Departure> sudden(Index t) const {
        const Index last = t - inARow;
        const Index first = last - jumpReference + 1;
        if (first < 0) {
            return {};
        }
        // Over a longer time than usual, residuals change by as much as they scatter.
        const Temperament& usual = m_residuals.temperament;
        const bool sparse = day(t) - day(first) > 2 * (t - first) * usual.interval;
        const double scale = std::max(usual.jump, sparse ? m_residuals.deviations[t] : 0);
        // The return from a departure is no jump.
        const bool justBack = !m_found.empty() && m_found.back().ended >= day(first);
        const double baseline =
            justBack ? m_found.back().baseline : medianUpTo<jumpReference>(m_residuals.values, last);
        auto departure = beyond(Departure::Kind::Sudden, t, baseline, suddenThreshold * scale);
        if (departure) {
            departure->before = {day(first), day(last)};
        }
        return departure;
    }

    std::optional<Departure> large(Index t) const {
        return beyond(Departure::Kind::Large, t, 0, largeThreshold * m_residuals.deviations[t]);
    }

    std::optional<Departure> outsideTwoSigma(Index t) const {
        return beyond(Departure::Kind::Large, t, 0, 2 * m_residuals.deviations[t]);
    }

    std::optional<Departure> persistent(Index t) const {
        const auto limit = [this](Index i) {
            return m_tolerance * bandDeviations * m_residuals.deviations[i];
        };
        const double side = std::copysign(1, steadied(t));
        for (Index i = t; i >= m_first && side * steadied(i) > limit(i); --i) {
            if (day(t) - day(i) >= persistentDays && t - i + 1 >= persistentReadings) {
                return opened(Departure::Kind::Persistent, i, t, 0, limit(t));
            }
        }
        return {};
    }

    std::optional<Departure> accumulating(Index t) const {
        const auto [first, end, recent] = DriftWindows(m_residuals.days, t);
        if (first < 0) {
            return {};
        }
        const double baseline = calmMean(first, end);
        // What had widened the band by the time of the reference is common to both windows.
        const Vector& deviations = m_residuals.deviations;
        const double discount =
            std::min(1.0, m_residuals.temperament.deviation / deviations[(first + end) / 2]);
        const double threshold = m_tolerance * std::max(accumulatingThreshold * discount * deviations[t],
                                                        wanderThreshold * m_residuals.temperament.wander);
        if (std::abs(calmMean(recent, t + 1) - baseline) <= threshold) {
            return {};
        }
        return opened(Departure::Kind::Accumulating, std::max(recent, m_first), t, baseline, threshold);
    }

private:
    Day day(Index t) const { return m_residuals.days[t]; }
    bool isOpen() const { return !m_found.empty() && !m_found.back().ended; }

    /// The residual without its lone spikes.
    double steadied(Index t) const { return t < inARow - 1 ? 0 : medianUpTo<inARow>(m_residuals.values, t); }

    double calmMean(Index first, Index end) const {
        return (m_calmSums[end] - m_calmSums[first]) / static_cast<double>(end - first);
    }

    Departure opened(Departure::Kind kind, Index since, Index t, double baseline, double threshold) const {
        const double size = steadied(t) - baseline;
        return {kind,
                day(since),
                day(t),
                {},
                {day(since) - departureMemory, day(since) - referenceAge + recentDays},
                baseline,
                threshold,
                size,
                size};
    }

    /// Whether the last three readings all lie on one side of the baseline, beyond the threshold.
    std::optional<Departure> beyond(Departure::Kind kind, Index t, double baseline, double threshold) const {
        const auto latest = m_residuals.values.segment<inARow>(t - inARow + 1);
        threshold *= m_tolerance;
        if (std::max(latest.minCoeff() - baseline, baseline - latest.maxCoeff()) <= threshold) {
            return {};
        }
        return opened(kind, t - inARow + 1, t, baseline, threshold);
    }

    void follow(Index t, bool tripped) {
        Departure& open = m_found.back();
        open.size = steadied(t) - open.baseline;
        m_largest = std::abs(open.size) > std::abs(m_largest) ? open.size : m_largest;
        const auto latest = m_residuals.values.segment<inARow>(t - inARow + 1).array() - open.baseline;
        if (!tripped && (std::copysign(1, open.initialSize) * latest).maxCoeff() < open.threshold / 2) {
            open.ended = day(t);
            open.size = m_largest;
            // The readings that raised it must not raise it again, nor become the reference of a later one.
            for (Index i = m_residuals.indexOf(open.since); i <= t; ++i) {
                m_calmSums[i + 1] = m_calmSums[i] + open.baseline;
            }
        }
    }

    const Residuals& m_residuals;
    Index m_first;
    double m_tolerance;
    std::vector<double> m_calmSums{0}; ///< Running sums of the steadied residuals, without the departures.
    std::vector<Departure> m_found;
    double m_largest = 0;
};

} // namespace

void Temperament::checkIntact() const {
    requireIntact(deviation >= 0 && jump >= 0 && wander >= 0 && std::isfinite(deviation + jump + wander) &&
                      interval >= 1 && interval <= latestDay - earliestDay,
                  "surveillance scales");
}

Index Residuals::indexOf(Day day) const {
    return std::ranges::lower_bound(days, day) - days.begin();
}

Residuals Residuals::slice(Index first, Index end) const {
    return {{days.begin() + first, days.begin() + end},
            values.segment(first, end - first),
            deviations.segment(first, end - first),
            temperament};
}

std::vector<Departure> findDepartures(const Residuals& residuals, Day from, double tolerance) {
    return Detector(residuals, from, tolerance)
        .run({&Detector::sudden, &Detector::large, &Detector::persistent, &Detector::accumulating});
}

std::vector<Departure> findThreeInARow(const Residuals& residuals, Day from, double tolerance) {
    return Detector(residuals, from, tolerance).run({&Detector::outsideTwoSigma});
}

double jumpScale(const VectorView& residuals) {
    std::vector<double> jumps;
    for (Index t = inARow + jumpReference - 1; t < residuals.size(); ++t) {
        jumps.push_back(std::abs(residuals[t] - medianUpTo<jumpReference>(residuals, t - inARow)));
    }
    if (jumps.empty()) {
        return 0;
    }
    // The upper quantile follows heavy tails, as far as the median allows that they are not faults.
    constexpr double normalMedian = 0.6745;
    return std::min(quantile(asVector(jumps), 0.95) / bandDeviations,
                    2 * median(asVector(jumps)) / normalMedian);
}

double wanderScale(const DailySeries& corrected) {
    const auto values = asVector(corrected.values);
    std::vector<double> changes;
    for (Index t = 0; t < values.size(); ++t) {
        const auto [first, end, recent] = DriftWindows(corrected.days, t);
        if (first >= 0) {
            changes.push_back(values.segment(recent, t + 1 - recent).mean() -
                              values.segment(first, end - first).mean());
        }
    }
    if (changes.empty()) {
        return 0;
    }
    // One fault spoils eight months of changes, so the scale comes from the calmer ones.
    constexpr double normalQuantile = 0.5244; // Of the absolute value, at 40%.
    return quantile((asVector(changes).array() - median(asVector(changes))).abs().matrix(), 0.4) /
           normalQuantile;
}

} // namespace plumbline
