#include "core/watch/departures.h"

#include "core/watch/fault_tests.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plumbline {
namespace {

/// The size from which a departure matters: some multiple of the standard model's scatter, kept between two
/// multiples of the point's own σ.
struct Size {
    double scatters = 0;
    double leastSigmas = 0;
    double mostSigmas = 0;
    double missedShare = 0.25; ///< Of the change that the model predicts, by which it may be wrong.
};
constexpr Size stepSize{1.5, 0.75, 5, 0.14};
constexpr Size driftSize{1.6, 1, 5, 0.3};
constexpr Size offsetSize{3, 3, 4};
constexpr Size joltSize{3, 3, 7};
constexpr Size grossSize{8, 4, 14};
/// The share of a step that its first reading must show.
constexpr double abruptShare = 0.75;
/// The share of its least size by which a step must take the readings beyond their usual level.
constexpr double returnShare = 0.25;

// The evidence that a test must give, in standard errors. Under normal noise this keeps false alerts rare,
// and under the bursts of real noise the sizes do.
constexpr double stepScore = 4.25;
constexpr double driftScore = 4;
constexpr double joltScore = 4;
/// A second series of tests doubles the chances of a false alert, so it must be surer.
constexpr double localScores = 1.3;

constexpr int fewestStepReadings = 3;
constexpr int enoughStepReadings = 5;
constexpr int mostStepReadings = 8;
constexpr int recentDays = 20;
constexpr int referenceAge = 150;
constexpr int referenceDays = 210;
constexpr int mostDriftDays = 270;
constexpr int offsetDays = 180;
constexpr Index inARow = 3;
constexpr Index baselineReadings = 5;

double thresholdOf(Size size, const Noise& noise, const Watch& watch, double predictedChange = 0) {
    return watch.tolerance *
           std::clamp(size.scatters * watch.scatter + size.missedShare * std::abs(predictedChange),
                      size.leastSigmas * noise.deviation, size.mostSigmas * noise.deviation);
}

/// The median of up to `count` residuals before `end`; 0 if there are none.
double medianBefore(ResidualsView residuals, Index end, Index count) {
    const Index first = std::max<Index>(0, end - count);
    return first == end ? 0 : medianOf(residuals.subspan(first, end - first));
}

/// The least distance from `baseline`, towards the side of `sign`, of the last readings from `first` on.
double leastExcess(ResidualsView upToNow, Index first, double baseline, double sign) {
    double least = std::numeric_limits<double>::infinity();
    for (const Residual& residual : upToNow.last(std::min(inARow, std::ssize(upToNow) - first))) {
        least = std::min(least, std::copysign(1, sign) * (residual.value - baseline) - residual.allowance);
    }
    return least;
}

/// The median of the half year up to the last residual, if the latest readings agree that it is an offset.
std::optional<double> offsetAt(ResidualsView upToNow, double threshold) {
    const Residual& now = upToNow.back();
    if (leastExcess(upToNow, 0, 0, now.value) <= threshold) {
        return {};
    }
    const Index first =
        std::min(indexOf(upToNow, now.day - offsetDays), std::ssize(upToNow) - baselineReadings);
    if (first < 0 || 2 * (now.day - upToNow[first].day) < offsetDays) {
        return {};
    }
    const double level = medianOf(upToNow.subspan(first));
    return std::copysign(1, now.value) * level > threshold ? std::optional(level) : std::nullopt;
}

/// Whether a change came between two readings, and they were no further apart than usual. The loads can lead
/// a model astray as far, but not as quickly.
bool isAbrupt(ResidualsView before, ResidualsView after, double size) {
    constexpr int shortGap = 14;
    const int gap = after.front().day - before.back().day;
    return (after.front().value - before.back().value) / size > abruptShare &&
           gap <= std::max(shortGap, 2 * (after.back().day - after.front().day));
}

/// What raised a departure.
struct Trip {
    Departure::Shape shape = Departure::Shape::Step;
    Day onset = 0;
    double baseline = 0;
    double size = 0;
    bool isGross = false;
};

/// The tests on one series of residuals.
class Channel {
public:
    /// `scores` multiplies the evidence that is asked for.
    Channel(const Noise& noise, const Watch& watch, double scores)
        : m_noise(noise),
          m_watch(watch),
          m_scores(scores * watch.tolerance),
          m_horizon{watch.from, mostStepReadings, mostDriftDays},
          m_tests(noise, m_horizon) {}

    Innovation observe(const Residual& residual) {
        m_seen.push_back(residual);
        return m_tests.observe(residual);
    }
    void settle() { m_tests.settle(); }

    /// Goes on as if the readings of those days had never been taken.
    void forget(DayRange days) {
        std::erase_if(m_seen, [&](const Residual& residual) {
            return days.contains(residual.day) || residual.day < days.first - departureMemory;
        });
        m_tests = FaultTests(m_noise, m_horizon);
        for (const Residual& residual : m_seen) {
            m_tests.observe(residual);
        }
    }

    std::optional<Trip> smallFault() const {
        const std::optional<Trip> found = step();
        return found ? found : drift();
    }

private:
    std::optional<Trip> step() const {
        const ResidualsView seen = m_seen;
        for (const Fault& step : m_tests.steps()) {
            const Index first = std::ssize(seen) - step.readings;
            if (step.readings < fewestStepReadings || first == 0 ||
                step.score() <= m_scores * stepScore * m_noise.core) {
                continue;
            }
            // Fewer readings must show more.
            Size least = stepSize;
            least.scatters *=
                std::sqrt(std::max(1.0, static_cast<double>(enoughStepReadings) / step.readings));
            const ResidualsView before = seen.first(first).last(std::min(first, baselineReadings));
            const std::optional<double> size = sizeThatMatters(before, seen.subspan(first), least);
            if (size && *size * step.match > 0 && isAbrupt(before, seen.subspan(first), *size) &&
                !onlyReturns(first, *size)) {
                return Trip{.shape = Departure::Shape::Step, .onset = step.onset, .size = *size};
            }
        }
        return {};
    }

    /// Whether a step only ends an excursion, and leaves the readings about where they stood in the year
    /// before.
    bool onlyReturns(Index first, double size) const {
        const ResidualsView seen = m_seen;
        const double usual =
            medianOf(within(seen.first(first), {seen[first - 1].day - departureMemory, latestDay}));
        return std::copysign(1, size) * (medianOf(seen.subspan(first)) - usual) <
               returnShare * thresholdOf(stepSize, m_noise, m_watch);
    }

    /// Its size is that of the last 20 days against the readings from five to twelve months before.
    std::optional<Trip> drift() const {
        if (m_tests.drifts().empty()) {
            return {};
        }
        const Fault drift = std::ranges::max(m_tests.drifts(), {}, &Fault::score);
        if (drift.score() <= m_scores * driftScore * m_noise.core) {
            return {};
        }
        const ResidualsView seen = m_seen;
        const Day now = seen.back().day;
        const Index recent = std::min(indexOf(seen, now - recentDays + 1), std::ssize(seen) - inARow);
        const Index end = std::min(indexOf(seen, now - referenceAge + 1), recent);
        const Index first = std::min(indexOf(seen, now - referenceAge - referenceDays + 1), end - inARow);
        if (first < 0 || seen[recent].day < m_watch.from) {
            return {};
        }
        const auto size = sizeThatMatters(seen.subspan(first, end - first), seen.subspan(recent), driftSize);
        if (!size || *size * drift.match < 0) {
            return {};
        }
        return Trip{
            .shape = Departure::Shape::Drift, .onset = std::max(m_watch.from, seen[end].day), .size = *size};
    }

    /// The change of the median, if it matters and the latest readings all show it. A spike, or the return
    /// from one, does not.
    std::optional<double> sizeThatMatters(ResidualsView before, ResidualsView after, Size size) const {
        const double baseline = medianOf(before);
        if (leastExcess(after, 0, baseline, after.back().value - baseline) <=
            thresholdOf(size, m_noise, m_watch) / 2) {
            return {};
        }
        const double change = medianOf(after) - baseline;
        const double threshold =
            thresholdOf(size, m_noise, m_watch,
                        medianOf(after, &Residual::predicted) - medianOf(before, &Residual::predicted));
        return std::abs(change) > threshold + medianOf(after, &Residual::allowance) &&
                       change * (after.back().value - baseline) > 0
                   ? std::optional(change)
                   : std::nullopt;
    }

    Noise m_noise;
    const Watch& m_watch;
    double m_scores;
    FaultTests::Horizon m_horizon;
    FaultTests m_tests;
    Residuals m_seen;
};

/// Step or drift, and since when, by the likelihood of the readings up to the last of `shown`.
Trip mostLikelyFault(ResidualsView shown, const Watch& watch, const Departure& departure, Day notBefore) {
    const Day from = std::max(notBefore, departure.raised - mostDriftDays);
    FaultTests tests(watch.noise, {from, std::numeric_limits<int>::max(), latestDay, 3});
    for (const Residual& residual : within(shown, {from - departureMemory, latestDay})) {
        tests.observe(residual);
    }
    const auto best = [&](const std::vector<Fault>& faults) {
        return std::ranges::max(faults, {}, [&](const Fault& fault) {
            return fault.onset <= departure.raised && fault.match * departure.peak > 0 ? fault.score() : -1;
        });
    };
    const Fault step = best(tests.steps());
    const Fault drift = best(tests.drifts());
    const bool drifts =
        drift.score() > step.score() && drift.readings >= inARow && drift.onset < departure.raised;
    const Day onset = std::min(departure.raised, drifts ? drift.onset + 1 : step.onset);
    return {drifts ? Departure::Shape::Drift : Departure::Shape::Step, onset,
            medianBefore(shown, indexOf(shown, onset), baselineReadings)};
}

/// Walks through the residuals, keeping one departure open at a time.
class Detector {
public:
    Detector(ResidualsView residuals, const Watch& watch)
        : m_residuals(residuals), m_watch(watch), m_own(watch.noise, watch, 1) {
        if (watch.localNoise) {
            m_local.emplace(*watch.localNoise, watch, localScores);
        }
    }

    Detection run() {
        for (Index t = 0; t < std::ssize(m_residuals); ++t) {
            Residual local = m_residuals[t];
            const Innovation innovation = m_own.observe(local);
            const bool isShared = m_local && !std::isnan(local.shared);
            if (isShared) {
                local.value -= local.shared;
                m_local->observe(local);
            }
            if (local.day < m_watch.from) {
                continue;
            }
            const std::optional<Trip> sudden = jump(t, innovation);
            if (sudden) {
                m_own.settle();
            }
            if (m_open) {
                follow(t, sudden);
            } else if (const std::optional<Trip> trip = sudden ? sudden : gradual(t, isShared)) {
                open(t, *trip);
            }
        }
        if (m_open) {
            conclude();
        }
        return std::move(m_found);
    }

private:
    struct Open {
        Trip trip;
        Index raised = 0;
        Index lastAway = 0;
    };

    double threshold(Size size, double predictedChange = 0) const {
        return thresholdOf(size, m_watch.noise, m_watch, predictedChange);
    }

    std::optional<Trip> jump(Index t, Innovation innovation) {
        const Residual& now = m_residuals[t];
        // With nothing before it, a reading has only the model to be compared with.
        const double surprise = t == 0 ? now.value : innovation.value;
        const double predictedChange = t == 0 ? 0 : now.predicted - m_residuals[t - 1].predicted;
        const double gross = now.allowance + threshold(grossSize, predictedChange);
        const double raw = surprise + (2 * surprise + now.above > now.below ? now.above : -now.below);
        if (std::abs(raw) > gross) {
            m_found.jolts.push_back({now.day, raw > 0});
            // A fast drift outruns the filter, and surprises it without a jump.
            const double leap = raw - surprise + now.value - (t == 0 ? 0 : m_residuals[t - 1].value);
            const bool leaps = leap / raw > 0.5;
            return Trip{leaps ? Departure::Shape::Jump : Departure::Shape::Drift, now.day,
                        now.value - surprise, raw, leaps};
        }
        const double baseline = medianBefore(m_residuals, t, baselineReadings);
        if (std::abs(surprise) > m_watch.tolerance * joltScore * m_watch.noise.tail * innovation.deviation &&
            leastExcess(m_residuals.first(t + 1), t, baseline, surprise) >
                threshold(joltSize, predictedChange)) {
            const Jolt& jolt = m_found.jolts.emplace_back(Jolt{now.day, surprise > 0});
            if (std::ranges::binary_search(m_watch.borneOut, jolt)) {
                return Trip{Departure::Shape::Jump, now.day, baseline, now.value - baseline};
            }
        }
        return {};
    }

    std::optional<Trip> gradual(Index t, bool isShared) const {
        const ResidualsView upToNow = m_residuals.first(t + 1);
        for (std::optional<Trip> trip :
             {m_own.smallFault(), isShared ? m_local->smallFault() : std::nullopt}) {
            if (!trip) {
                continue;
            }
            const Index first = indexOf(upToNow, trip->onset);
            trip->baseline = medianBefore(upToNow, first, baselineReadings);
            // The point itself must have moved, or its neighbours' movement would be laid at its door.
            if (leastExcess(upToNow, first, trip->baseline, trip->size) > std::abs(trip->size) / 3) {
                return trip;
            }
        }
        if (const std::optional<double> offset =
                offsetAt(upToNow.subspan(indexOf(upToNow, m_calmSince)), threshold(offsetSize))) {
            return Trip{Departure::Shape::Offset, std::max(m_calmSince, upToNow.back().day - offsetDays / 2),
                        0, *offset};
        }
        return {};
    }

    void open(Index t, const Trip& trip) {
        const Day day = m_residuals[t].day;
        m_open = {trip, t, t};
        m_found.departures.push_back(
            {trip.shape, trip.onset, day, day, {}, trip.isGross, trip.size, trip.size});
    }

    void follow(Index t, const std::optional<Trip>& sudden) {
        Departure& departure = m_found.departures.back();
        const Trip& trip = m_open->trip;
        const double size = m_residuals[t].value - trip.baseline;
        const double back = std::min(std::abs(trip.size) / 2, threshold(stepSize));
        // A jump that brings the readings part of the way back is no news.
        const double reached = sudden ? sudden->baseline + sudden->size - trip.baseline : 0;
        const bool jumpsAway = sudden && sudden->isGross && reached * sudden->size > 0 &&
                               std::abs(reached) > threshold(offsetSize);
        if (jumpsAway) {
            departure.renewed = m_residuals[t].day;
            departure.isGross = true;
            departure.peak = std::max(departure.peak, reached, isSmaller);
        }
        if (jumpsAway || std::copysign(1, trip.size) * size > back ||
            std::abs(size) > threshold(offsetSize)) {
            m_open->lastAway = t;
        } else if (t - m_open->lastAway >=
                   std::min(inARow, m_open->lastAway - indexOf(m_residuals, trip.onset) + 1)) {
            departure.ended = m_residuals[m_open->lastAway + 1].day;
            conclude();
            const DayRange away{departure.since, *departure.ended - 1};
            m_own.forget(away);
            if (m_local) {
                m_local->forget(away);
            }
            m_calmSince = *departure.ended;
        }
    }

    /// Names and measures the open departure, with the benefit of the readings that followed.
    void conclude() {
        constexpr Index hindsightReadings = 6;
        constexpr int hindsightDays = 30;
        Departure& departure = m_found.departures.back();
        auto [trip, raised, lastAway] = *std::exchange(m_open, std::nullopt);
        if (trip.shape == Departure::Shape::Jump && raised == lastAway) {
            return;
        }
        const ResidualsView away = m_residuals.first(lastAway + 1);
        if (trip.shape != Departure::Shape::Offset) {
            const Index end =
                std::max(raised + hindsightReadings, indexOf(away, departure.raised + hindsightDays));
            trip = mostLikelyFault(away.first(std::min(end, lastAway + 1)), m_watch, departure, m_calmSince);
        }
        departure.shape = trip.shape;
        departure.since = trip.onset;
        departure.peak = departure.isGross ? departure.peak : 0;
        const Index first = std::min(raised, indexOf(away, trip.onset));
        for (Index t = raised; t <= lastAway; ++t) {
            departure.size = medianBefore(away, t + 1, std::min(inARow, t + 1 - first)) - trip.baseline;
            departure.peak = std::max(departure.peak, departure.size, isSmaller);
        }
        if (departure.renewed > departure.raised && departure.renewed >= away[lastAway - 1].day) {
            departure.size = away.back().value - trip.baseline;
        }
    }

    static bool isSmaller(double one, double other) { return std::abs(one) < std::abs(other); }

    ResidualsView m_residuals;
    const Watch& m_watch;
    Channel m_own;
    std::optional<Channel> m_local;
    Day m_calmSince = m_watch.from;
    std::optional<Open> m_open;
    Detection m_found;
};

} // namespace

Detection detect(ResidualsView residuals, const Watch& watch) {
    return Detector(residuals, watch).run();
}

std::vector<Departure> findOffsets(ResidualsView residuals, const Watch& watch) {
    const double threshold = thresholdOf(offsetSize, watch.noise, watch);
    std::vector<Departure> found;
    for (Index t = indexOf(residuals, watch.from); t < std::ssize(residuals); ++t) {
        const Day day = residuals[t].day;
        if (found.empty() || found.back().ended) {
            if (const std::optional<double> offset = offsetAt(residuals.first(t + 1), threshold)) {
                found.push_back({Departure::Shape::Offset, day, day, day, {}, false, *offset, *offset});
            }
            continue;
        }
        Departure& open = found.back();
        const double level = medianOf(within(residuals, {day - offsetDays, day}));
        if (std::copysign(1, open.peak) * level < threshold / 2) {
            open.ended = day;
        } else {
            open.size = level;
            open.peak = std::abs(level) > std::abs(open.peak) ? level : open.peak;
        }
    }
    return found;
}

} // namespace plumbline
