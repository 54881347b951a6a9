#include "widgets/state/training.h"

#include "core/project/study_edits.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"

#include <set>

namespace plumbline {
namespace {

std::string sharedUnit(const Record& record, const std::vector<std::string>& names) {
    std::set<std::string> units;
    for (const std::string& name : names) {
        if (const Point* point = record.findPoint(name)) {
            units.insert(point->unit);
        }
    }
    return units.size() == 1 ? *units.begin() : "";
}

} // namespace

std::shared_ptr<Job> queueTraining(Workspace& workspace, RunRequest request, TrainingOptions options) {
    request.zoning = workspace.project().zoning;
    const std::string name = options.name.empty() ? runNameOf(request.recipe) : options.name;
    const Message title = request.targets.size() == 1
                              ? Message::tr("Training %1 on %2").arg(name).arg(request.targets.front())
                              : Message::tr("Training %1 on %2 points").arg(name).arg(request.targets.size());
    return workspace.jobs().submit(
        {.title = title,
         .owner = options.owner,
         .failed = std::move(options.failed),
         .unit = sharedUnit(workspace.record(), request.targets)},
        [project = workspace.snapshot(), cache = workspace.cache(), request](const Progress& progress) {
            return Shared<Run>(train(project->record, request, *cache, progress));
        },
        [&workspace, name, stored = std::move(options.stored)](const Shared<Run>& run) {
            std::string id;
            if (!workspace.edit(translated(Message::tr("Train %1").arg(name)),
                                [&](Project& project) { id = storeRun(project, run, name).id; })) {
                return;
            }
            if (stored) {
                stored(id);
            } else {
                workspace.selection().setCurrentRun(id);
            }
        });
}

} // namespace plumbline
