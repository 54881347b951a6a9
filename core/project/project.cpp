#include "core/project/project.h"

#include <algorithm>

namespace plumbline {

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

void Project::deleteRun(std::string_view id) {
    const StoredRun& stored = run(id);
    if (report.runs) {
        std::erase(*report.runs, stored.id);
    }
    runs.erase(runs.begin() + (&stored - runs.data()));
}

const Zones* Project::zonesOf(const PointFamily& family) const {
    const auto found = std::ranges::find(zoning, family, &Zones::family);
    return found == zoning.end() ? nullptr : &*found;
}

const PointGroup* Project::findGroup(std::string_view name) const {
    const auto found =
        std::ranges::find(groups, nameKey(name), [](const auto& group) { return nameKey(group.name); });
    return found == groups.end() ? nullptr : &*found;
}

} // namespace plumbline
