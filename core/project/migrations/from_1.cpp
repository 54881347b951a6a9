#include "core/project/migrations/from_1.h"

namespace plumbline::from_1 {
namespace {

void listLoads(Fields& record) {
    Bundle::List loads;
    for (const char* kind : {"level", "air"}) {
        if (const Bundle load = record.take(kind); !load.isNull()) {
            loads.push_back(Fields(load).set("kind", kind).bundle());
        }
    }
    record.set("loads", loads);
}

} // namespace

void upgradeProject(Fields& project) {
    const auto upgradeRunOf = [](Fields& holder) { holder.change("run", upgradeRun); };
    project.change("record", listLoads);
    project.changeEach("runs", upgradeRunOf);
    project.changeEach("runs", nameGuard);
    project.change("surveillance", [&](Fields& surveillance) {
        surveillance.changeEach("models", [&](Fields& model) { model.change("frozen", upgradeRunOf); });
        upgradeSurveillance(surveillance, Fields(project.at("record")));
    });
}

} // namespace plumbline::from_1
