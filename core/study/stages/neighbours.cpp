#include "core/study/stages/neighbours.h"

#include "core/base/packing.h"
#include "core/record/formula.h"
#include "core/study/stages/load_planning.h"
#include "core/study/stages/periods.h"

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

ZoneChoice zoneChoiceFor(const Study& study, const PointFamily& family) {
    const auto users = std::ranges::find(study.request.zoning, family, &Zones::family);
    ZoneChoice choice = users == study.request.zoning.end() ? ZoneChoice{} : users->choice;
    if (!study.isCausal()) {
        choice.scale = SeriesScale::None;
    }
    return choice;
}

bool shareAZone(std::span<const Zones> zones, const Point& one, const Point& other) {
    const auto ofFamily = std::ranges::find(zones, one.family(), &Zones::family);
    if (ofFamily == zones.end() || other.family() != one.family()) {
        return false;
    }
    const auto first = ofFamily->zoneOf.find(one.name);
    const auto second = ofFamily->zoneOf.find(other.name);
    return first != ofFamily->zoneOf.end() && second != ofFamily->zoneOf.end() &&
           first->second == second->second;
}

/// The points that `isNear` a target, other than targets, their copies and the excluded.
template <class Predicate>
std::vector<const Point*> candidatesFor(const Study& study, std::span<const InputSeries> targets,
                                        Predicate isNear) {
    std::set<const Point*> excluded;
    for (const std::string& name : study.recipe().exclude) {
        excluded.insert(&study.record.point(name));
    }
    std::vector<const Point*> targetPoints;
    for (const InputSeries& target : targets) {
        targetPoints.push_back(&study.record.point(target.name));
    }
    std::vector<const Point*> candidates;
    for (const Point& point : study.record.points) {
        const auto serves = [&](const Point* target) { return isNear(*target, point); };
        const auto repeats = [&](const Point* target) { return shareReadings(study.record, *target, point); };
        if (!excluded.contains(&point) && std::ranges::any_of(targetPoints, serves) &&
            std::ranges::none_of(targetPoints, repeats)) {
            candidates.push_back(&point);
        }
    }
    return candidates;
}

/// Takes the best-read candidates for as long as most of the targets' calibration readings keep them all.
std::vector<InputSeries> wellRead(const Study& study, std::span<const InputSeries> targets,
                                  const std::vector<const Point*>& candidates, Remarks& remarks) {
    constexpr double enough = 0.7;
    const DayRange calibration = study.periods.calibration();
    std::vector<DailySeries> readings;
    for (const InputSeries& target : targets) {
        readings.push_back(study.record.point(target.name).daily());
    }
    const std::vector<Day> training = daysRead(readings, study.periods.train);
    const std::vector<Day> validation = daysRead(readings, study.periods.validation);
    const auto coverageOf = [&](const Vector& column) {
        return std::min(shareKnown(column, calibration.first, training),
                        shareKnown(column, calibration.first, validation));
    };

    std::vector<InputSeries> series;
    std::vector<Vector> columns;
    std::multimap<double, std::size_t, std::greater<>> bestFirst;
    for (const Point* candidate : candidates) {
        series.push_back(
            {candidate->name, GapRule::forInterval(candidate->daily(calibration).usualInterval())});
        columns.push_back(neighbourColumn(study, series.back(), calibration));
        bestFirst.emplace(coverageOf(columns.back()), columns.size() - 1);
    }
    Vector together = Vector::Zero(calibration.length()); // Missing wherever one of those taken is.
    std::vector<std::string> setAside;
    for (const auto& [coverage, index] : bestFirst) {
        if (coverageOf(together + columns[index]) >= enough) {
            together += columns[index];
        } else {
            setAside.push_back(series[index].name);
        }
    }
    if (!setAside.empty()) {
        remarks.note(
            Message::tr("Not used as neighbours, for lack of readings in the calibration period: %1.")
                .arg(Message::list(setAside)));
    }
    std::erase_if(series, [&](const InputSeries& one) { return std::ranges::contains(setAside, one.name); });
    return series;
}

/// The user's choice stands whatever the points measure. It may hold a target, for the sake of the others.
std::vector<const Point*> namedCandidates(const Study& study, std::span<const InputSeries> targets) {
    std::set<const Point*> named;
    for (const std::string& name : study.recipe().named) {
        named.insert(&study.record.point(name));
    }
    return candidatesFor(study, targets,
                         [&](const Point& /*target*/, const Point& other) { return named.contains(&other); });
}

std::vector<std::string> zoneMatesIn(const Zones& zones, const std::string& point) {
    const auto zone = zones.zoneOf.find(point);
    return zone == zones.zoneOf.end() ? std::vector<std::string>() : zones.members(zone->second);
}

/// A run finds its zones again, on the days that it may see, so they need not be those of the map.
void noteOtherZones(const Study& study, std::span<const Zones> zones, const Point& target, Remarks& remarks) {
    const auto own = std::ranges::find(zones, target.family(), &Zones::family);
    const auto mapped = std::ranges::find(study.request.zoning, target.family(), &Zones::family);
    if (!study.isCausal()) {
        remarks.note(Message::tr("As published, the zones are found on the raw readings of the whole record, "
                                 "without removing their means."));
    }
    if (own != zones.end() && mapped != study.request.zoning.end() &&
        zoneMatesIn(*own, target.name) != zoneMatesIn(*mapped, target.name)) {
        remarks.note(Message::tr("This run's zones differ from the map's. One of them is: %1.")
                         .arg(Message::list(zoneMatesIn(*own, target.name))));
    }
}

} // namespace

std::vector<Zones> zonesForRun(const Study& study, const Progress& progress) {
    std::vector<Zones> zones;
    if (study.recipe().neighbours != Neighbours::Zone) {
        return zones;
    }
    progress.beginStage(Message::tr("Finding zones"));
    std::set<PointFamily> families;
    for (const std::string& target : study.request.targets) {
        families.insert(study.record.point(target).family());
    }
    for (const PointFamily& family : families) {
        const ZoneChoice choice = zoneChoiceFor(study, family);
        const std::string key = fingerprintOf(study.record.points, family.kind, family.system, family.channel,
                                              study.visible(), choice, study.request.seed);
        zones.push_back(*study.cache.get<Zones>("zones " + key, [&] {
            return findZones(study.record, family, study.visible(), choice, study.request.seed,
                             progress.quietPart(1.0 / static_cast<double>(families.size())));
        }));
    }
    return zones;
}

std::vector<InputSeries> chooseNeighbours(const Study& study, std::span<const InputSeries> targets,
                                          std::span<const Zones> zones, Remarks& remarks) {
    const Recipe& recipe = study.recipe();
    if (recipe.neighbours == Neighbours::None) {
        return {};
    }
    if (recipe.neighbours == Neighbours::Named) {
        auto found = wellRead(study, targets, namedCandidates(study, targets), remarks);
        if (found.empty()) {
            throw Error(Message::tr("None of the named neighbours was read with %1, or they only repeat it. "
                                    "Name other points.")
                            .arg(targets.front().name));
        }
        return found;
    }
    if (recipe.neighbours == Neighbours::Zone) {
        noteOtherZones(study, zones, study.record.point(targets.front().name), remarks);
        const auto inZone = [zones](const Point& target, const Point& other) {
            return shareAZone(zones, target, other);
        };
        if (auto found = wellRead(study, targets, candidatesFor(study, targets, inZone), remarks);
            !found.empty()) {
            return found;
        }
    }
    const auto anywhere = [](const Point& target, const Point& other) {
        return target.family() == other.family();
    };
    auto found = wellRead(study, targets, candidatesFor(study, targets, anywhere), remarks);
    const std::string& target = targets.front().name;
    if (found.empty() && recipe.factors == FactorSet::None && !recipe.ownPast) {
        throw Error(
            Message::tr("%1 has no neighbour: no other point of its quantity and direction was read with it. "
                        "Choose a recipe with load factors.")
                .arg(target));
    }
    if (found.empty()) {
        remarks.note(Message::tr("%1 has no neighbour, so it is modelled without any.").arg(target));
    } else if (recipe.neighbours == Neighbours::Zone) {
        remarks.note(
            Message::tr("%1 has no neighbour in its zone, so all other points of its kind serve instead.")
                .arg(target));
    }
    return found;
}

Vector neighbourColumn(const Study& study, const InputSeries& neighbour, DayRange range) {
    const DailySeries readings = study.record.point(neighbour.name).daily();
    const Day knownUntil = study.isCausal() ? earliestDay : study.visible().last;
    return Timeline(readings.days, readings.values, neighbour.gaps, knownUntil).values(range);
}

} // namespace plumbline
