#include "core/study/stages/data_hash.h"

#include "core/base/packing.h"
#include "core/study/pipeline.h"

#include <set>

namespace plumbline {

std::string hashOfDataSeen(const Run& run, const Record& record) {
    const DayRange seen{earliestDay, run.periods.whole().last};
    std::set<std::string> points;
    bool usesAir = false;
    for (const GroupFit& group : run.groups) {
        for (const auto* inputs : {&group.inputs.targets, &group.inputs.neighbours}) {
            for (const InputSeries& series : *inputs) {
                points.insert(series.name);
            }
        }
        usesAir = usesAir || group.inputs.loads.usesAir;
    }
    for (const Zones& zones : run.zones) {
        for (const auto& [name, zone] : zones.zoneOf) {
            points.insert(name);
        }
    }

    std::vector<std::string> hashes;
    const auto add = [&](const Instrument* instrument) {
        hashes.push_back(instrument ? fingerprintOf(instrument->daily().within(seen)) : "");
    };
    for (const std::string& name : points) {
        add(record.findPoint(name));
    }
    if (run.request.recipe.factors != FactorSet::None) {
        hashes.push_back(fingerprintOf(record.damType, record.baseLevel));
        add(record.level ? &*record.level : nullptr);
        add(record.air && usesAir ? &*record.air : nullptr);
    }
    return fingerprintOf(hashes);
}

bool isOutOfDate(const Run& run, const Record& record) {
    return hashOfDataSeen(run, record) != run.dataHash;
}

} // namespace plumbline
