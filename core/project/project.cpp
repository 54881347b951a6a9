#include "core/project/project.h"

#include "core/study/recipe_file.h"

#include <algorithm>

namespace plumbline {

const StoredRun& Project::addRun(const Shared<Run>& run) {
    runs.push_back({"R" + std::to_string(++runsMade), runNameOf(run->request.recipe), {}, run});
    return runs.back();
}

const StoredRun& Project::run(std::string_view id) const {
    std::vector<std::string> ids;
    for (const StoredRun& stored : runs) {
        if (nameKey(stored.id) == nameKey(id)) {
            return stored;
        }
        ids.push_back(stored.id);
    }
    if (ids.empty()) {
        throw Error(Message::tr("The project has no runs. Train a model first."));
    }
    throw Error(Message::tr("The project has no run \"%1\". Choose one of: %2.")
                    .arg(std::string(id))
                    .arg(Message::list(ids)));
}

const Zones* Project::zonesOf(PointKind kind) const {
    const auto found = std::ranges::find(zoning, kind, &Zones::kind);
    return found == zoning.end() ? nullptr : &*found;
}

void Project::setZones(Zones zones) {
    std::erase_if(zoning, [&](const Zones& held) { return held.kind == zones.kind; });
    zoning.push_back(std::move(zones));
}

} // namespace plumbline
