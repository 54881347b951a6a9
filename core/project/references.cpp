#include "core/project/references.h"

#include "core/record/formula.h"
#include "core/study/pipeline.h"
#include "core/study/stages/data_hash.h"

#include <algorithm>

namespace plumbline {
namespace {

void followInZones(Zones& zones, const NameChange& change) {
    change.applyTo(zones.zoneOf);
    change.applyTo(zones.found);
    change.applyTo(zones.choice.moves);
    for (auto& [point, companion] : zones.choice.moves) {
        change.applyTo(companion);
    }
}

bool reads(const Run& run, const std::string& name) {
    const auto inGroup = [&](const GroupFit& group) {
        return std::ranges::contains(group.inputs.targets, name, &InputSeries::name) ||
               std::ranges::contains(group.inputs.neighbours, name, &InputSeries::name) ||
               std::ranges::contains(group.inputs.loads.loads, name, &PlannedLoad::name);
    };
    return std::ranges::any_of(run.groups, inGroup) ||
           std::ranges::any_of(run.zones, [&](const Zones& zones) { return zones.zoneOf.contains(name); });
}

void renameInFactors(std::vector<Factor>& factors, const NameChange& change) {
    for (Factor& factor : factors) {
        if (factor.role == FactorRole::Neighbour) {
            change.applyTo(factor.name);
        } else if (factor == ownPastOf(change.from)) {
            factor = ownPastOf(*change.to);
        }
    }
}

void renameInGroup(GroupFit& group, const NameChange& change) {
    for (auto* inputs : {&group.inputs.targets, &group.inputs.neighbours}) {
        for (InputSeries& series : *inputs) {
            change.applyTo(series.name);
        }
    }
    for (PlannedLoad& load : group.inputs.loads.loads) {
        change.applyTo(load.name);
    }
    for (ModeFit& mode : group.modes) {
        renameInFactors(mode.factors, change);
        for (FactorRanking& ranking : mode.rankings) {
            change.applyTo(ranking.point);
            renameInFactors(ranking.factors, change);
        }
    }
}

void renameInRun(Run& run, const NameChange& change) {
    change.applyTo(run.request.recipe.named);
    change.applyTo(run.request.recipe.exclude);
    for (std::vector<std::string>& kept : run.request.recipe.keep) {
        change.applyTo(kept);
    }
    for (auto* zoning : {&run.zones, &run.request.zoning}) {
        for (Zones& zones : *zoning) {
            followInZones(zones, change);
        }
    }
    for (GroupFit& group : run.groups) {
        renameInGroup(group, change);
    }
    for (PointResult& result : run.points) {
        change.applyTo(result.point);
    }
}

void dropResults(Run& run, const std::string& point) {
    std::erase_if(run.points, [&](const PointResult& result) { return result.point == point; });
    std::erase_if(run.groups, [&](const GroupFit& group) {
        return std::ranges::none_of(group.inputs.targets,
                                    [&](const InputSeries& target) { return run.resultOf(target.name); });
    });
}

void followInRun(Shared<Run>& shared, const Record& now, const Record& before, const NameChange& change) {
    const Recipe& recipe = shared->request.recipe;
    const bool isListed =
        std::ranges::count(recipe.named, change.from) + std::ranges::count(recipe.exclude, change.from) > 0;
    if (!reads(*shared, change.from) && !isListed) {
        return;
    }
    Run run = *shared;
    change.applyTo(run.request.targets);
    if (change.to) {
        renameInRun(run, change);
    } else {
        change.applyTo(run.request.recipe.named);
        change.applyTo(run.request.recipe.exclude);
        dropResults(run, change.from);
    }
    if ((change.to || !reads(run, change.from)) && !isOutOfDate(*shared, before)) {
        run.dataHash = hashOfDataSeen(run, now);
    }
    shared = std::move(run);
}

void followInRecord(Record& record, const Record& before, const NameChange& change) {
    for (Point& point : record.points) {
        point.copyOf = point.copyOf == change.from ? change.to.value_or("") : point.copyOf;
        if (point.loads) {
            change.applyTo(*point.loads);
        }
        // A kind, such as [level], stays as it is written unless the new name would capture it.
        point.formula = withNamesSpelt(point.formula, [&](const std::string& written) {
            std::string source = sourceNamed(before, written).name;
            change.applyTo(source);
            const bool byKind = !before.findInstrument(written) && !record.findInstrument(written);
            return '[' + (byKind ? written : source) + ']';
        });
    }
    for (Event& event : record.events) {
        change.applyTo(event.point);
    }
    std::erase_if(record.events,
                  [&](const Event& event) { return !change.to && event.point == change.from; });
    for (InstrumentLine& line : record.lines) {
        change.applyTo(line.points);
    }
    std::erase_if(record.lines, [](const InstrumentLine& line) { return line.points.empty(); });
}

void followInSurveillance(Surveillance& surveillance, const Record& now, const Record& before,
                          const NameChange& change) {
    change.applyTo(surveillance.models);
    for (auto& [point, model] : surveillance.models) {
        change.applyTo(model.frozen.point);
        change.applyTo(model.zone);
        if (model.reference && !change.to && reads(*model.reference->frozen.run, change.from)) {
            model.reference.reset();
        } else if (model.reference) {
            change.applyTo(model.reference->frozen.point);
            followInRun(model.reference->frozen.run, now, before, change);
        }
        if (!change.to && reads(*model.frozen.run, change.from)) {
            throw Error(Message::tr("The model adopted for %1 reads %2. Withdraw that model first.")
                            .arg(point)
                            .arg(change.from));
        }
        followInRun(model.frozen.run, now, before, change);
    }
    change.applyTo(surveillance.limits);
    const auto followEach = [&](auto& items) {
        std::erase_if(items, [&](const auto& item) { return !change.to && item.point == change.from; });
        for (auto& item : items) {
            change.applyTo(item.point);
        }
    };
    followEach(surveillance.acknowledgements);
    followEach(surveillance.rejected);
}

} // namespace

void NameChange::applyTo(std::string& name) const {
    if (name == from && to) {
        name = *to;
    }
}

void NameChange::applyTo(std::vector<std::string>& names) const {
    if (to) {
        std::ranges::replace(names, from, *to);
    } else {
        std::erase(names, from);
    }
}

void followChange(Project& project, const Record& before, const NameChange& change) {
    followInRecord(project.record, before, change);
    followInSurveillance(project.surveillance, project.record, before, change);
    if (change.to) {
        for (Zones& zones : project.zoning) {
            followInZones(zones, change);
        }
        for (PointGroup& group : project.groups) {
            change.applyTo(group.points);
        }
    } else {
        leaveOtherFamilies(project, change.from);
    }
    if (project.report.points) {
        change.applyTo(*project.report.points);
    }
    for (KeptFigure& figure : project.figures) {
        change.applyTo(figure.point);
        change.applyTo(figure.series);
    }
    std::vector<std::string> emptied;
    for (StoredRun& stored : project.runs) {
        followInRun(stored.run, project.record, before, change);
        if (stored.run->points.empty()) {
            emptied.push_back(stored.id);
        }
    }
    for (const std::string& id : emptied) {
        project.deleteRun(id);
    }
}

void followFamilies(Project& project) {
    for (Zones& zones : project.zoning) {
        std::map<PointFamily, int> members;
        for (const Point& point : project.record.points) {
            if (zones.zoneOf.contains(point.name)) {
                ++members[point.family()];
            }
        }
        if (members.empty() || members.contains(zones.family())) {
            continue;
        }
        const PointFamily& commonest =
            std::ranges::max_element(members, {}, [](const auto& entry) { return entry.second; })->first;
        if (!project.zonesOf(commonest)) {
            zones.kind = commonest.kind;
            zones.system = commonest.system;
            zones.channel = commonest.channel;
        }
    }
}

void leaveOtherFamilies(Project& project, const std::string& point) {
    const Point* found = project.record.findPoint(point);
    const auto isOfItsFamily = [&](const PointFamily& family) { return found && found->family() == family; };
    std::erase_if(project.zoning, [&](Zones& zones) {
        if (isOfItsFamily(zones.family()) || !zones.zoneOf.contains(point)) {
            return false;
        }
        const int zone = zones.found[point];
        followInZones(zones, {point});
        const auto stayer =
            std::ranges::find(zones.found, zone, [](const auto& entry) { return entry.second; });
        if (stayer == zones.found.end()) {
            return true;
        }
        NameChange companion{point, stayer->first};
        for (auto& [moved, joined] : zones.choice.moves) {
            companion.applyTo(joined);
        }
        return false;
    });
    std::erase_if(project.groups, [&](PointGroup& group) {
        const auto isStranger = [&](const std::string& other) {
            const Point* member = project.record.findPoint(other);
            return !member || !isOfItsFamily(member->family());
        };
        const bool leaves =
            std::ranges::contains(group.points, point) && std::ranges::any_of(group.points, isStranger);
        return leaves && std::erase(group.points, point) > 0 && group.points.empty();
    });
}

} // namespace plumbline
