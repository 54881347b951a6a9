#include "core/study/stages/data_hash.h"

#include "core/base/packing.h"
#include "core/study/pipeline.h"

#include <set>

namespace plumbline {
namespace {

/// Projects store these hashes, so their form is spelt out here and follows no struct's members.
std::string hashOfReadings(const Instrument* instrument, DayRange seen) {
    if (!instrument) {
        return {};
    }
    const DailySeries daily = instrument->daily(seen);
    return fingerprintOf(Bundle::Map{{"days", pack(daily.days)}, {"values", pack(daily.values)}});
}

} // namespace

std::string hashOfDataSeen(const Run& run, const Record& record) {
    std::set<std::string> points;
    // The level and the air have their places whether or not they are read.
    std::map<std::pair<LoadKind, std::string>, const Load*> loads{{{LoadKind::Level, {}}, nullptr},
                                                                  {{LoadKind::Air, {}}, nullptr}};
    for (const GroupFit& group : run.groups) {
        for (const auto* inputs : {&group.inputs.targets, &group.inputs.neighbours}) {
            for (const InputSeries& series : *inputs) {
                points.insert(series.name);
            }
        }
        for (const PlannedLoad& load : group.inputs.loads.loads) {
            loads[{load.kind, isSingular(load.kind) ? "" : load.name}] = load.in(record);
        }
    }
    for (const Zones& zones : run.zones) {
        for (const auto& [name, zone] : zones.zoneOf) {
            points.insert(name);
        }
    }

    const DayRange seen{earliestDay, run.periods.whole().last};
    std::vector<std::string> hashes;
    hashes.reserve(points.size() + 1 + loads.size());
    for (const std::string& name : points) {
        hashes.push_back(hashOfReadings(record.findPoint(name), seen));
    }
    if (run.request.recipe.factors != FactorSet::None) {
        hashes.push_back(fingerprintOf(record.damType, record.baseLevel));
        for (const auto& [key, load] : loads) {
            hashes.push_back(hashOfReadings(load, seen));
        }
    }
    return fingerprintOf(hashes);
}

bool isOutOfDate(const Run& run, const Record& record) {
    return hashOfDataSeen(run, record) != run.dataHash;
}

} // namespace plumbline
