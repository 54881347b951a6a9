#include "core/watch/adoption.h"

#include "core/base/parallel.h"
#include "core/watch/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

/// The targets that share a model.
std::vector<std::vector<std::string>> adoptionGroups(const RunRequest& run) {
    if (run.recipe.joint) {
        return {run.targets};
    }
    std::vector<std::vector<std::string>> groups;
    groups.reserve(run.targets.size());
    for (const std::string& target : run.targets) {
        groups.push_back({target});
    }
    return groups;
}

Day lastReadingOf(const Record& record, const std::vector<std::string>& points) {
    Day last = earliestDay;
    for (const std::string& name : points) {
        const DailySeries readings = record.point(name).daily();
        last = readings.empty() ? last : std::max(last, readings.days.back());
    }
    return last;
}

/// Judges the last two years by models that have not seen them.
void checkAbsorbed(const Record& record, const RunRequest& run, Adoption& adoption,
                   const Progress& progress) {
    const DailySeries readings = record.point(run.targets.front())
                                     .daily()
                                     .within(adoption.models.front().frozen.run->periods.calibration());
    try {
        for (const FrozenModel& earlier : freeze(record, run, trialCutOff(readings), progress)) {
            for (const Departure& departure : follow(earlier, record, adoption.until).departures) {
                (departure.ended ? adoption.notes : adoption.concerns)
                    .push_back({earlier.point, describe(departure, record.point(earlier.point).unit)});
            }
        }
    } catch (const Error& error) {
        for (const std::string& point : run.targets) {
            adoption.concerns.push_back(
                {point,
                 followedBy(Message::tr("Its latest readings could not be checked against an earlier model."),
                            error.message())});
        }
    }
}

/// An alert older than two years escapes checkAbsorbed().
void checkCurrent(const Record& record, const AdoptedModel* current, Adoption& adoption) {
    if (!current ||
        std::ranges::count(adoption.concerns, current->frozen.point, &Adoption::Remark::point) > 0) {
        return;
    }
    const Point& point = record.point(current->frozen.point);
    const Track track = follow(current->frozen, record, adoption.until);
    if (const Departure* open = track.openDeparture()) {
        adoption.concerns.push_back({point.name, describe(*open, point.unit)});
    }
}

Adoption adoptGroup(const Record& record, const Surveillance& current, const RunRequest& run, Day until,
                    const Progress& progress) {
    Adoption adoption{until};
    try {
        for (FrozenModel& model : freeze(record, run, until, progress.quietPart(0.6))) {
            adoption.models.push_back({std::move(model)});
        }
    } catch (const Error& error) {
        adoption.notes.push_back(
            {Message::list(run.targets).source, followedBy(Message::tr("It is left out."), error.message())});
        return adoption;
    }
    checkAbsorbed(record, run, adoption, progress.quietPart(0.4));
    for (const AdoptedModel& model : adoption.models) {
        checkCurrent(record, current.modelOf(model.frozen.point), adoption);
    }
    return adoption;
}

/// Each point's zone. Points of a kind that cannot be zoned have none.
std::map<std::string, int> zonesOfKind(const Record& record, PointKind kind, const AdoptionRequest& request,
                                       Day until, const Progress& progress) {
    if (const auto held = std::ranges::find(request.zoning, kind, &Zones::kind);
        held != request.zoning.end()) {
        return held->zoneOf;
    }
    // Warping costs the square of the period, and five years show how the points move together.
    constexpr int fiveYears = 1827;
    try {
        return findZones(record, kind, {until - fiveYears + 1, until}, {}, request.run.seed, progress).zoneOf;
    } catch (const Error&) {
        return {};
    }
}

void assignZones(const Record& record, const AdoptionRequest& request, Adoption& adoption,
                 const Progress& progress) {
    std::map<PointKind, std::map<std::string, int>> zoning;
    for (AdoptedModel& model : adoption.models) {
        const Point& point = record.point(model.frozen.point);
        if (!zoning.contains(point.kind)) {
            zoning[point.kind] =
                zonesOfKind(record, point.kind, request, adoption.until,
                            progress.quietPart(1.0 / static_cast<double>(record.kinds().size())));
        }
        const std::map<std::string, int>& zoneOf = zoning[point.kind];
        for (const auto& [other, zone] : zoneOf) {
            if (other != point.name && zoneOf.contains(point.name) && zone == zoneOf.at(point.name)) {
                model.zone.push_back(other);
            }
        }
    }
}

} // namespace

void Adoption::applyTo(Surveillance& surveillance) const {
    for (AdoptedModel model : models) {
        for (const Remark& concern : concerns) {
            if (concern.point == model.frozen.point) {
                model.accepted.push_back(concern.text);
            }
        }
        surveillance.models[model.frozen.point] = model;
    }
}

Message objectionToAdopting(const RunRequest& run) {
    if (run.protocol != Protocol::Causal) {
        return Message::tr("A run of the published protocol has seen its test readings, so it cannot be "
                           "adopted. Train it under the causal protocol.");
    }
    if (run.recipe.task() != Task::Loads) {
        return Message::tr("The recipe \"%1\" reads neighbours or the point's own past, so it would follow a "
                           "movement instead of showing it. Adopt a recipe that reads the loads alone.")
            .arg(run.recipe.name);
    }
    if (run.recipe.isImported()) {
        return Message::tr("Another tool's predictions hold no model, so they cannot be adopted.");
    }
    if (!run.recipe.extrapolates()) {
        return Message::tr("The recipe \"%1\" cannot follow drift or new extremes of the loads by itself. "
                           "Train it with the ridge guard (guard=ridge), and adopt that run.")
            .arg(run.recipe.name);
    }
    return {};
}

Adoption prepareAdoption(const Record& record, const Surveillance& current, const AdoptionRequest& request,
                         const Progress& progress) {
    if (const Message objection = objectionToAdopting(request.run); !objection.empty()) {
        throw Error(objection);
    }
    // A later day would leave readings still to come neither calibrated on nor judged.
    Adoption adoption{
        std::min(request.until.value_or(latestDay), lastReadingOf(record, request.run.targets))};
    const std::vector<std::vector<std::string>> groups = adoptionGroups(request.run);
    std::vector<Adoption> parts(groups.size());
    progress.beginStage(Message::tr("Fitting and checking"));
    parallelFor(std::ssize(groups), [&](Index i) {
        RunRequest run = request.run;
        run.targets = groups[i];
        parts[i] = adoptGroup(record, current, run, adoption.until,
                              progress.part(0.8 / static_cast<double>(groups.size())));
    });
    for (const Adoption& part : parts) {
        std::ranges::copy(part.models, std::back_inserter(adoption.models));
        std::ranges::copy(part.concerns, std::back_inserter(adoption.concerns));
        std::ranges::copy(part.notes, std::back_inserter(adoption.notes));
    }
    if (adoption.models.empty()) {
        throw Error(followedBy(Message::tr("No point can be adopted."),
                               adoption.notes.empty() ? Message{} : adoption.notes.front().text));
    }
    progress.beginStage(Message::tr("Finding zones"));
    assignZones(record, request, adoption, progress.part(0.2));
    return adoption;
}

} // namespace plumbline
