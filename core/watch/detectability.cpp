#include "core/watch/detectability.h"

#include "core/base/parallel.h"
#include "core/study/recipe_file.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr Index stepReadings = 5;
constexpr int driftDays = 180;

using Rule = std::vector<Departure> (*)(const Residuals&, Day, double);

/// The least value, to half a per cent, from which `holds`; `missing` if that is over 1000 times the guess.
template <class Predicate>
double leastFor(double guess, Predicate holds) {
    double low = guess / 1000;
    double high = guess * 1000;
    if (!holds(high)) {
        return missing;
    }
    while (high > 1.005 * low) {
        const double middle = std::sqrt(low * high);
        (holds(middle) ? high : low) = middle;
    }
    return high;
}

/// One rule on one point's held-out residuals.
struct FaultTrials {
    Residuals residuals;
    Day from = 0;
    Rule rule = nullptr;

    double lowestQuietTolerance() const {
        return leastFor(1, [this](double tolerance) { return rule(residuals, from, tolerance).empty(); });
    }

    SmallestFaults smallest(double tolerance, const Progress& progress) const {
        if (std::isnan(tolerance)) {
            return {};
        }
        const auto smallestOf = [&](auto endOf, auto shape) {
            return leastFor(residuals.temperament.deviation, [&](double size) {
                progress.throwIfCancelled();
                return isFound(tolerance, endOf, [&](int age) { return size * shape(age); });
            });
        };
        return {smallestOf([](Index start) { return start + stepReadings; }, [](int /*age*/) { return 1.0; }),
                smallestOf(
                    [this](Index start) { return residuals.indexOf(residuals.days[start] + driftDays + 1); },
                    [](int age) { return age / daysPerYear; })};
    }

    /// Readings that are followed by enough others to find either fault in.
    std::vector<Index> starts() const {
        constexpr Index most = 40;
        const Index first = residuals.indexOf(from);
        const Index end = std::min(residuals.indexOf(residuals.days.back() - driftDays + 1),
                                   residuals.values.size() - stepReadings + 1);
        const Index count = std::clamp<Index>(end - first, 0, most);
        std::vector<Index> chosen(count);
        for (Index i = 0; i < count; ++i) {
            chosen[i] = first + i * (end - first) / count;
        }
        return chosen;
    }

    template <class End, class Fault>
    bool isFound(double tolerance, End endOf, Fault fault) const {
        constexpr Index lookBack = 10; // Readings that the rules may need beyond their memory in days.
        const std::vector<Index> all = starts();
        Index spareMisses = 2 * std::ssize(all) / 10;
        for (const Index start : all) {
            const Day onset = residuals.days[start];
            const Index first = std::max<Index>(0, residuals.indexOf(onset - departureMemory) - lookBack);
            for (const double sign : {1.0, -1.0}) {
                Residuals faulty = residuals.slice(first, endOf(start));
                for (Index i = start - first; i < faulty.values.size(); ++i) {
                    faulty.values[i] += sign * fault(faulty.days[i] - onset);
                }
                const auto isFault = [sign](const Departure& found) { return sign * found.initialSize > 0; };
                if (std::ranges::none_of(rule(faulty, onset, tolerance), isFault) && --spareMisses < 0) {
                    return false;
                }
            }
        }
        return true;
    }
};

/// HST's residuals, with the standard deviation of its calibration as σ.
Residuals standardResiduals(const Record& record, RunRequest request, DayRange heldOut,
                            const Progress& progress) {
    request.recipe = baselineOf(Task::Loads);
    Residuals residuals =
        follow(freeze(record, request, heldOut.first - 1, progress).front(), record, heldOut.last).residuals;
    residuals.deviations.setConstant(rootMeanSquare(residuals.values.head(residuals.indexOf(heldOut.first))));
    return residuals;
}

Detectability detectabilityOf(const Record& record, const RunRequest& request, const Progress& progress) {
    constexpr Index fewestStarts = 5;
    const Point& point = record.point(request.targets.front());
    const DailySeries readings = point.daily().within({request.trainFrom.value_or(earliestDay), latestDay});
    const Day cutOff = readings.empty() ? 0 : trialCutOff(readings);
    const Track track =
        follow(freeze(record, request, cutOff, progress.quietPart(0.5)).front(), record, latestDay);
    const FaultTrials ours{track.residuals, cutOff + 1, findDepartures};
    if (std::ssize(ours.starts()) < fewestStarts) {
        throw Error(Message::tr("Its record is too short to hold out more than 180 days of readings."));
    }
    const DayRange heldOut{ours.from, track.residuals.days.back()};
    const FaultTrials standard{standardResiduals(record, request, heldOut, progress.quietPart(0.1)),
                               ours.from, findThreeInARow};
    const double standardTolerance = standard.lowestQuietTolerance();
    return {point.name,
            heldOut,
            static_cast<int>(track.departures.size()),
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
    std::vector<DetectabilityStudy> parts(points.size());
    progress.beginStage(Message::tr("Planting faults"));
    parallelFor(std::ssize(points), [&](Index i) {
        const AdoptedModel* adopted = surveillance.modelOf(points[i]);
        RunRequest request = adopted ? adopted->frozen.run->request : RunRequest{builtInRecipes().front()};
        request.targets = {points[i]};
        try {
            parts[i].points = {
                detectabilityOf(record, request, progress.part(1.0 / static_cast<double>(points.size())))};
        } catch (const Error& error) {
            parts[i].notes = {Message::tr("%1 is left out. %2").arg(points[i]).arg(error.message())};
        }
    });
    DetectabilityStudy study;
    for (const DetectabilityStudy& part : parts) {
        std::ranges::copy(part.points, std::back_inserter(study.points));
        std::ranges::copy(part.notes, std::back_inserter(study.notes));
    }
    if (study.points.empty()) {
        throw Error(study.notes.empty() ? Message::tr("The project has no points. Import readings first.")
                                        : study.notes.front());
    }
    return study;
}

} // namespace plumbline
