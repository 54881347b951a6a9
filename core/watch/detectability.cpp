#include "core/watch/detectability.h"

#include "core/study/each_point.h"
#include "core/study/recipe_file.h"
#include "core/watch/clock.h"
#include "core/watch/shared_movement.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr Index stepReadings = 5;
constexpr int driftDays = 180;

using Rule = std::vector<Departure> (*)(ResidualsView, const Watch&);

std::vector<Departure> ourRules(ResidualsView residuals, const Watch& watch) {
    return detect(residuals, watch).departures;
}

/// Standard practice: three readings in a row outside ±2σ.
std::vector<Departure> threeInARow(ResidualsView residuals, const Watch& watch) {
    std::vector<Departure> found;
    int run = 0;
    double side = 0;
    for (const Residual& residual : within(residuals, {watch.from, latestDay})) {
        const bool isOutside = std::abs(residual.value) > 2 * watch.tolerance * watch.scatter;
        run = !isOutside ? 0 : (side * residual.value > 0 ? run + 1 : 1);
        side = residual.value;
        if (run == 3) {
            found.push_back({.raised = residual.day, .peak = residual.value});
        }
    }
    return found;
}

/// The least value, to two per cent, from which `holds`; `missing` if that is over 1000 times the guess.
template <class Predicate>
double leastFor(double guess, Predicate holds) {
    double low = guess / 1000;
    double high = guess * 1000;
    if (!holds(high)) {
        return missing;
    }
    while (high > 1.02 * low) {
        const double middle = std::sqrt(low * high);
        (holds(middle) ? high : low) = middle;
    }
    return high;
}

/// One rule on one point's held-out residuals.
struct FaultTrials {
    Residuals residuals;
    Watch watch;
    Rule rule = nullptr;

    std::vector<Departure> departures(ResidualsView shown, Day from, double tolerance) const {
        return rule(shown, {from, watch.noise, watch.scatter, watch.localNoise, {}, tolerance});
    }

    double lowestQuietTolerance() const {
        return leastFor(
            1, [this](double tolerance) { return departures(residuals, watch.from, tolerance).empty(); });
    }

    SmallestFaults smallest(double tolerance, const Progress& progress) const {
        if (std::isnan(tolerance)) {
            return {};
        }
        const auto smallestOf = [&](auto endOf, auto shape) {
            return leastFor(watch.noise.deviation, [&](double size) {
                progress.throwIfCancelled();
                return isFound(tolerance, endOf, [&](int age) { return size * shape(age); });
            });
        };
        return {smallestOf([](Index start) { return start + stepReadings; }, [](int /*age*/) { return 1.0; }),
                smallestOf(
                    [this](Index start) { return indexOf(residuals, residuals[start].day + driftDays + 1); },
                    [](int age) { return age / daysPerYear; })};
    }

    /// Readings that are followed by enough others to find either fault in.
    std::vector<Index> starts() const {
        constexpr Index most = 40;
        const Index first = indexOf(residuals, watch.from);
        const Index end = std::min(indexOf(residuals, residuals.back().day - driftDays + 1),
                                   std::ssize(residuals) - stepReadings + 1);
        const Index count = std::clamp<Index>(end - first, 0, most);
        std::vector<Index> chosen(count);
        for (Index i = 0; i < count; ++i) {
            chosen[i] = first + i * (end - first) / count;
        }
        return chosen;
    }

    template <class End, class Fault>
    bool isFound(double tolerance, End endOf, Fault fault) const {
        const std::vector<Index> all = starts();
        Index spareMisses = 2 * std::ssize(all) / 10;
        for (const Index start : all) {
            const Day onset = residuals[start].day;
            const Index first = indexOf(residuals, onset - departureMemory);
            for (const double sign : {1.0, -1.0}) {
                Residuals faulty(residuals.begin() + first, residuals.begin() + endOf(start));
                for (Residual& residual : std::span(faulty).subspan(start - first)) {
                    residual.value += sign * fault(residual.day - onset);
                }
                const auto isFault = [sign](const Departure& found) { return sign * found.peak > 0; };
                if (std::ranges::none_of(departures(faulty, onset, tolerance), isFault) &&
                    --spareMisses < 0) {
                    return false;
                }
            }
        }
        return true;
    }
};

/// HST's residuals, with the standard deviation of its calibration as σ.
FaultTrials standardTrials(const Record& record, RunRequest request, DayRange heldOut,
                           const Progress& progress) {
    request.recipe = baselineOf(Task::Loads);
    const Predictions all = freeze(record, request, heldOut.first - 1, progress)
                                .front()
                                .predict(record, DayRange{earliestDay, heldOut.last});
    const double sigma = rootMeanSquare(all.within({earliestDay, heldOut.first - 1}).residuals());
    return {residualsOf(all), {heldOut.first, {.deviation = sigma}, sigma}, threeInARow};
}

/// The point against a model that was fitted without its last two years.
Track heldOutTrack(const Record& record, const RunRequest& request, const Progress& progress) {
    constexpr Index fewestStarts = 5;
    const DailySeries readings =
        record.point(request.targets.front()).daily({request.trainFrom.value_or(earliestDay), today()});
    const Day cutOff = readings.empty() ? 0 : trialCutOff(readings);
    Track track = follow(freeze(record, request, cutOff, progress).front(), record, today());
    if (track.residuals.empty() ||
        std::ssize(FaultTrials{track.residuals, track.watch}.starts()) < fewestStarts) {
        throw Error(Message::tr("Its record is too short to hold out more than 180 days of readings."));
    }
    return track;
}

Detectability detectabilityOf(const Record& record, const RunRequest& request, const Track& track,
                              const Progress& progress) {
    const FaultTrials ours{track.residuals, track.watch, ourRules};
    const DayRange heldOut{track.watch.from, track.residuals.back().day};
    const FaultTrials standard = standardTrials(record, request, heldOut, progress.quietPart(0.2));
    const double standardTolerance = standard.lowestQuietTolerance();
    return {request.targets.front(),
            heldOut,
            static_cast<int>(track.detection.departures.size()),
            ours.smallest(1, progress),
            ours.smallest(ours.lowestQuietTolerance(), progress),
            standard.smallest(standardTolerance, progress),
            2 * standardTolerance};
}

} // namespace

double DetectabilityStudy::falseAlertsPerYear() const {
    double sum = 0;
    for (const Detectability& point : points) {
        sum += point.falseAlertsPerYear();
    }
    return sum / static_cast<double>(points.size());
}

SmallestFaults DetectabilityStudy::ratios() const {
    const auto meanOf = [this](double SmallestFaults::* fault) {
        std::vector<double> logarithms;
        for (const Detectability& point : points) {
            if (const double ratio = point.matched.*fault / point.standard.*fault; ratio > 0) {
                logarithms.push_back(std::log(ratio));
            }
        }
        return logarithms.empty() ? missing : std::exp(asVector(logarithms).mean());
    };
    return {meanOf(&SmallestFaults::step), meanOf(&SmallestFaults::drift)};
}

DetectabilityStudy measureDetectability(const Record& record, const Surveillance& surveillance,
                                        const std::vector<std::string>& points, const Progress& progress) {
    const auto requestFor = [&](const std::string& point) {
        const AdoptedModel* adopted = surveillance.modelOf(point);
        RunRequest request = adopted ? adopted->frozen.run->request : RunRequest{builtInRecipes().front()};
        request.targets = {point};
        return request;
    };
    const double share = 0.5 / static_cast<double>(points.size());
    progress.beginStage(Message::tr("Planting faults"));
    const auto followed = forEachPoint(points, [&](Index i) {
        return std::pair(points[i], heldOutTrack(record, requestFor(points[i]), progress.quietPart(share)));
    });
    Tracks tracks(followed.results.begin(), followed.results.end());
    compareNeighbours(tracks, Neighbourhood(record, surveillance));

    std::vector<std::string> held = points;
    std::erase_if(held, [&](const std::string& point) { return !tracks.contains(point); });
    const auto tried = forEachPoint(held, [&](Index i) {
        return detectabilityOf(record, requestFor(held[i]), tracks.at(held[i]), progress.quietPart(share));
    });
    DetectabilityStudy study{tried.results, followed.sentences()};
    std::ranges::copy(tried.sentences(), std::back_inserter(study.notes));
    if (study.points.empty()) {
        throw Error(study.notes.empty() ? Message::tr("The project has no points. Import readings first.")
                                        : study.notes.front());
    }
    return study;
}

} // namespace plumbline
