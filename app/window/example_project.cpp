#include "app/window/example_project.h"

#include "core/study/examples.h"
#include "core/study/recipe_file.h"
#include "widgets/state/training.h"

namespace plumbline {
namespace {

/// What an example computes for itself is not the user's work, so closing need not ask about it.
void countAsUnmodified(Workspace& workspace, int ownEdits) {
    Document& document = workspace.document();
    if (document.path().empty() && document.undoStack().count() == ownEdits) {
        document.markSaved(document.snapshot(), {});
    }
}

void queueExampleRuns(Workspace& workspace) {
    const auto edits = std::make_shared<int>(1);
    for (const char* recipe : {"hst", "htt", "recommended"}) {
        const auto stored = [&workspace, edits](const std::string& id) {
            std::vector<std::string> ticked = workspace.selection().tickedRuns();
            ticked.push_back(id);
            workspace.selection().setTickedRuns(ticked);
            workspace.selection().setCurrentRun(id);
            countAsUnmodified(workspace, ++*edits);
        };
        queueTraining(workspace,
                      {.recipe = builtInRecipe(recipe), .targets = workspace.record().pointNames()},
                      {.stored = stored});
    }
}

void queueExampleZones(Workspace& workspace) {
    workspace.jobs().submit(
        {.title = Message::tr("Finding zones")},
        [record = workspace.record()](const Progress& progress) {
            return findZones(record, record.kinds().front(), {}, {}, {}, progress);
        },
        [&workspace](const Zones& zones) {
            workspace.edit(translated(Message::tr("Find zones")),
                           [&](Project& project) { project.setZones(zones); });
            countAsUnmodified(workspace, 1);
        });
}

} // namespace

void queueExample(Workspace& workspace, DamType type) {
    workspace.jobs().submit(
        {.title = Message::tr("Simulating the example"), .lane = Lane::File},
        [type](const Progress&) { return Project{.record = exampleRecord(type)}; },
        [&workspace](Project project) {
            workspace.document().open(std::move(project));
            queueExampleZones(workspace);
            queueExampleRuns(workspace);
        });
}

} // namespace plumbline
