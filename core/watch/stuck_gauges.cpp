#include "core/watch/stuck_gauges.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// A response is linear and prompt only roughly, so a point may move this many times its proportion.
constexpr double leeway = 2.5;
/// A witness shows a change of the load at least this share as clearly as the clearest.
constexpr double leastClarity = 0.25;
/// A witness's reading speaks for the days this near to it.
constexpr int reach = 10;

/// The least and the most of something, which includes nothing at all.
struct Latitude {
    double least = 0;
    double most = 0;

    void include(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    void include(Latitude other) {
        include(other.least);
        include(other.most);
    }
};

/// The record with that load moved, for the spell, a little towards its usual value.
Record nudged(Record record, const std::string& name, DayRange spell) {
    Load& load = *std::ranges::find(record.loads, name, &Load::name);
    DailySeries daily = load.daily();
    const auto values = asVector(daily.values);
    const double nudge = std::copysign(standardDeviation(values) / 2, values.mean() - daily.on(spell.first));
    for (std::size_t i = 0; i < daily.size(); ++i) {
        daily.values[i] += spell.contains(daily.days[i]) ? nudge : 0;
    }
    load = Load::of(load.kind, {load.name, load.unit, toSeries(daily)});
    return record;
}

/// One point's readings in the spell.
class Exposure {
public:
    Exposure() = default;
    Exposure(FollowedPoint point, const Record& nudgedRecord, DayRange spell) : m_track(point.track) {
        constexpr Index baselineReadings = 5;
        const std::span<Residual> all = m_track->residuals;
        const Index first = indexOf(all, spell.first);
        m_residuals = all.subspan(first, within(all, spell).size());
        m_baseline = first == 0 ? 0 : medianOf(all.first(first).last(std::min(first, baselineReadings)));
        std::vector<Day> days(m_residuals.size());
        std::ranges::transform(m_residuals, days.begin(), &Residual::day);
        m_responses = point.model->predict(nudgedRecord, days).predicted;
        for (Index i = 0; i < m_responses.size(); ++i) {
            m_responses[i] -= m_residuals[i].predicted;
        }
    }

    /// Its response to the nudge, in σ.
    double clarity() const {
        return m_residuals.empty() ? 0 : median(m_responses.cwiseAbs()) / m_track->watch.noise.deviation;
    }

    /// The gauge's error, in nudges, that its readings near that day would take.
    std::optional<Latitude> errorNear(Day day) const {
        std::optional<Latitude> error;
        for (Index i = indexOf(m_residuals, day - reach); i < indexOf(m_residuals, day + reach + 1); ++i) {
            if (m_responses[i] != 0) {
                (error ? *error : error.emplace())
                    .include((m_residuals[i].value - m_baseline) / m_responses[i]);
            }
        }
        return error;
    }

    /// `errors` has one for each day of the spell, or none where no witness was read.
    void allowFor(std::span<const std::optional<Latitude>> errors, DayRange spell) const {
        // A point answers with a delay, so any error so far may act through any response so far.
        Latitude errorSoFar;
        Latitude responseSoFar;
        auto next = errors.begin();
        for (Index i = 0; i < m_responses.size(); ++i) {
            Residual& residual = m_residuals[i];
            for (; next <= errors.begin() + (residual.day - spell.first); ++next) {
                errorSoFar.include(next->value_or(Latitude()));
            }
            responseSoFar.include(m_responses[i]);
            const double moved = residual.value - m_baseline;
            Latitude caused;
            if (next[-1]) {
                for (const double response : {responseSoFar.least, responseSoFar.most}) {
                    caused.include(leeway * errorSoFar.least * response);
                    caused.include(leeway * errorSoFar.most * response);
                }
                residual.allowance = 0; // A stuck value can pass for a record load.
            } else {
                caused.include(moved);
            }
            residual.value -= std::clamp(moved, caused.least, caused.most);
        }
    }

private:
    Track* m_track = nullptr;
    std::span<Residual> m_residuals;
    double m_baseline = 0;
    Vector m_responses;
};

/// What more than half of the witnesses bear out.
std::optional<Latitude> errorOn(Day day, const std::vector<const Exposure*>& witnesses) {
    std::vector<double> under;
    std::vector<double> over;
    for (const Exposure* witness : witnesses) {
        if (const std::optional<Latitude> error = witness->errorNear(day)) {
            under.push_back(-error->least);
            over.push_back(error->most);
        }
    }
    const auto borneOut = [](std::vector<double>& sizes) {
        std::ranges::sort(sizes);
        return sizes[(sizes.size() - 1) / 2];
    };
    return over.empty() ? std::nullopt : std::optional(Latitude{-borneOut(under), borneOut(over)});
}

bool leftItsModel(const Track& track, DayRange spell) {
    return std::ranges::any_of(track.detection.departures,
                               [&](const Departure& departure) { return spell.contains(departure.raised); });
}

void allowFor(const StuckLoad& stuck, const std::vector<FollowedPoint>& readers, const Record& record) {
    const Record nudgedRecord = nudged(record, stuck.load, stuck.spell);
    std::vector<Exposure> exposures(readers.size());
    parallelFor(std::ssize(readers),
                [&](Index i) { exposures[i] = Exposure(readers[i], nudgedRecord, stuck.spell); });

    const double clearest = std::ranges::max_element(exposures, {}, &Exposure::clarity)->clarity();
    std::vector<const Exposure*> witnesses;
    for (const Exposure& exposure : exposures) {
        if (exposure.clarity() >= leastClarity * clearest) {
            witnesses.push_back(&exposure);
        }
    }
    std::vector<std::optional<Latitude>> errors(stuck.spell.length());
    parallelFor(std::ssize(errors),
                [&](Index i) { errors[i] = errorOn(stuck.spell.first + static_cast<Day>(i), witnesses); });

    parallelFor(std::ssize(readers), [&](Index i) {
        Track& track = *readers[i].track;
        if (leftItsModel(track, stuck.spell)) {
            track.stuckLoads.push_back(stuck);
        }
        exposures[i].allowFor(errors, stuck.spell);
        track.detection = detect(track.residuals, track.watch);
    });
}

} // namespace

void allowForStuckGauges(std::span<const FollowedPoint> points, const Record& record,
                         const LoadStates& loads) {
    for (const Load& load : record.loads) {
        std::vector<FollowedPoint> readers;
        std::ranges::copy_if(points, std::back_inserter(readers), [&](FollowedPoint point) {
            return std::ranges::any_of(point.model->plan().loads.loads, [&](const PlannedLoad& planned) {
                return planned.in(record) == &load;
            });
        });
        for (const DayRange spell : loads.at(load.name).stuck) {
            if (std::ranges::any_of(readers,
                                    [&](FollowedPoint point) { return leftItsModel(*point.track, spell); })) {
                allowFor({load.name, spell}, readers, record);
            }
        }
    }
}

} // namespace plumbline
