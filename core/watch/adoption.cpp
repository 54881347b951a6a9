#include "core/watch/adoption.h"

#include "core/study/each_point.h"
#include "core/study/pipeline.h"
#include "core/watch/examination.h"
#include "core/watch/findings.h"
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

/// What the models adopted so far make of the readings that the new ones will be calibrated on.
struct Precedent {
    const Surveillance& surveillance;
    Findings findings;

    /// Null unless the point has a model that the new one will follow.
    const AdoptedModel* modelOf(const std::string& point) const {
        const AdoptedModel* model = surveillance.modelOf(point);
        return model && model->frozen.until() <= findings.asOf && findings.tracks.contains(point) ? model
                                                                                                  : nullptr;
    }
};

Shared<Track> evidenceOf(Track track) {
    track.past = {};
    return track;
}

/// Alerts that the new model would silence. Limits are no matter of the model.
void checkCurrent(const std::string& point, const Precedent& precedent, Adoption& adoption) {
    const bool hasModel = precedent.modelOf(point) != nullptr;
    for (const Symptom& symptom : precedent.findings.of(point)->symptoms) {
        if (symptom.stands() && symptom.isAlert() && symptom.cause != Cause::Limit &&
            symptom.cause != Cause::Rate && precedent.surveillance.isSetUp()) {
            adoption.concerns.push_back({point, symptom.text});
            if (hasModel) {
                adoption.concerns.back().evidence = precedent.findings.tracks.at(point);
            }
        }
    }
}

/// Judges the last two years by models that have not seen them.
void checkAbsorbed(const Record& record, const RunRequest& run, const Precedent& precedent,
                   Adoption& adoption, const Progress& progress) {
    const DailySeries readings =
        record.point(run.targets.front()).daily(adoption.models.front().frozen.run->periods.calibration());
    try {
        for (const FrozenModel& earlier : freeze(record, run, trialCutOff(readings), progress)) {
            const AdoptedModel* current = precedent.modelOf(earlier.point);
            if (std::ranges::contains(adoption.concerns, earlier.point, &Adoption::Remark::point)) {
                continue;
            }
            const Shared<Track> track = evidenceOf(follow(earlier, record, adoption.until));
            for (const Departure& departure : track->detection.departures) {
                // What was raised before the last adoption was reviewed then.
                if (!current || departure.raised > current->frozen.until()) {
                    (departure.ended ? adoption.notes : adoption.concerns)
                        .push_back(
                            {earlier.point, describe(departure, record.point(earlier.point).unit), track});
                }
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

/// The point's first model, with whatever distance from it this adoption accepts. A drift is accepted only
/// once it has been shown as the slow movement that it is.
std::optional<Reference> referenceFor(const Record& record, const FrozenModel& adopted,
                                      const Precedent& precedent, const Progress& progress) {
    const AdoptedModel* current = precedent.modelOf(adopted.point);
    if (!current || (!current->reference && current->frozen.until() == adopted.until())) {
        return {};
    }
    Reference reference = current->reference.value_or(Reference{current->frozen});
    if (isOutOfDate(*reference.frozen.run, record)) {
        RunRequest request = adopted.run->request;
        request.targets = {adopted.point};
        try {
            reference.frozen = freeze(record, request, reference.frozen.until(), progress).front();
        } catch (const Error&) {
            return {}; // Its readings are no longer enough for a model.
        }
    }
    const Departure* open = precedent.findings.tracks.at(adopted.point).openDeparture();
    const auto isCreep = [](const Symptom& symptom) {
        return symptom.cause == Cause::Creep && !symptom.ended;
    };
    if (std::ranges::any_of(precedent.findings.of(adopted.point)->symptoms, isCreep)) {
        const Residuals distances = distancesFrom(reference, record, {earliestDay, adopted.until()});
        reference.accepted +=
            distances.empty()
                ? 0
                : medianOf(std::span(distances).last(std::min<std::size_t>(5, distances.size())));
        reference.since = adopted.until();
    } else if (open && open->shape == Departure::Shape::Step) {
        reference.accepted += open->size;
        reference.since = adopted.until();
    }
    return reference;
}

Adoption adoptGroup(const Record& record, const Precedent& precedent, const RunRequest& run,
                    const Progress& progress) {
    Adoption adoption{precedent.findings.asOf};
    for (FrozenModel& model : freeze(record, run, adoption.until, progress.quietPart(0.6))) {
        adoption.models.push_back({std::move(model)});
    }
    for (AdoptedModel& model : adoption.models) {
        checkCurrent(model.frozen.point, precedent, adoption);
        model.reference = referenceFor(record, model.frozen, precedent, progress.quietPart(0));
    }
    checkAbsorbed(record, run, precedent, adoption, progress.quietPart(0.4));
    for (const AdoptedModel& model : adoption.models) {
        const std::string& point = model.frozen.point;
        if (Message doubt =
                doubtAboutBand(model.frozen.run->resultOf(point)->predictions(), record.point(point).unit);
            !doubt.empty()) {
            adoption.concerns.push_back({point, std::move(doubt)});
        }
    }
    return adoption;
}

/// Each point's zone. Points of a family that cannot be zoned have none.
std::map<std::string, int> zonesOfFamily(const Record& record, const PointFamily& family,
                                         const AdoptionRequest& request, Day until,
                                         const Progress& progress) {
    if (const auto held = std::ranges::find(request.zoning, family, &Zones::family);
        held != request.zoning.end()) {
        return held->zoneOf;
    }
    // Warping costs the square of the period, and five years show how the points move together.
    constexpr int fiveYears = 1827;
    try {
        return findZones(record, family, {until - fiveYears + 1, until}, {}, request.run.seed, progress)
            .zoneOf;
    } catch (const Error&) {
        return {};
    }
}

void assignZones(const Record& record, const AdoptionRequest& request, Adoption& adoption,
                 const Progress& progress) {
    std::map<PointFamily, std::map<std::string, int>> zoning;
    for (AdoptedModel& model : adoption.models) {
        const Point& point = record.point(model.frozen.point);
        if (!zoning.contains(point.family())) {
            zoning[point.family()] =
                zonesOfFamily(record, point.family(), request, adoption.until,
                              progress.quietPart(1.0 / static_cast<double>(record.families().size())));
        }
        const std::map<std::string, int>& zoneOf = zoning[point.family()];
        for (const auto& [other, zone] : zoneOf) {
            if (other != point.name && zoneOf.contains(point.name) && zone == zoneOf.at(point.name)) {
                model.zone.push_back(other);
            }
        }
    }
}

} // namespace

void Adoption::leaveOut(const std::string& point) {
    std::erase_if(models, [&](const AdoptedModel& model) { return model.frozen.point == point; });
    std::erase_if(concerns, [&](const Remark& concern) { return concern.point == point; });
}

void Adoption::applyTo(Surveillance& surveillance) const {
    for (AdoptedModel model : models) {
        if (const AdoptedModel* earlier = surveillance.modelOf(model.frozen.point)) {
            model.accepted = earlier->accepted;
        }
        for (const Remark& concern : concerns) {
            if (concern.point == model.frozen.point) {
                model.accepted.push_back(concern.text);
            }
        }
        surveillance.models[model.frozen.point] = model;
    }
}

Message doubtAboutBand(const Predictions& calibration, const std::string& unit) {
    if (calibration.days.empty()) {
        return {};
    }
    const double range = calibration.measured.maxCoeff() - calibration.measured.minCoeff();
    const double width = (calibration.upper - calibration.lower).tail(1)[0];
    if (range == 0 || width <= 2 * range) {
        return {};
    }
    return Message::tr("Its band reaches %1, over twice as wide as all its readings range, so its model can "
                       "watch little. Give it limits.")
        .arg(signedAmount(width / 2, unit));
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
    Adoption adoption{std::min(request.until.value_or(latestDay),
                               lastCredibleDay(record, request.run.targets).value_or(today()))};
    RunRequest inService = request.run;
    std::erase_if(inService.targets,
                  [&](const std::string& point) { return !record.point(point).isInService(adoption.until); });
    const std::vector<std::vector<std::string>> groups = adoptionGroups(inService);
    const Precedent precedent{current, check(record, current, adoption.until, progress.quietPart(0))};
    std::vector<std::string> names(groups.size());
    std::ranges::transform(groups, names.begin(),
                           [](const auto& group) { return Message::list(group).source; });
    progress.beginStage(Message::tr("Fitting and checking"));
    const EachPoint<Adoption> parts = forEachPoint(names, [&](Index i) {
        RunRequest run = request.run;
        run.targets = groups[i];
        return adoptGroup(record, precedent, run, progress.part(0.8 / static_cast<double>(groups.size())));
    });
    for (const auto& [name, why] : parts.leftOut) {
        adoption.notes.push_back({name, followedBy(Message::tr("It is left out."), why)});
    }
    for (const Adoption& part : parts.results) {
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
