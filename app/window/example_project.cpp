#include "app/window/example_project.h"

#include "core/project/study_edits.h"
#include "core/project/watch_edits.h"
#include "core/study/examples.h"
#include "core/study/recipe_file.h"
#include "core/watch/example_incident.h"
#include "widgets/state/training.h"

namespace plumbline {
namespace {

/// What an example computes for itself is not the user's work, so closing need not ask about it.
class OwnEdits {
public:
    explicit OwnEdits(Document& document) : m_document(&document) {}

    void countOne() const {
        if (m_document->undoStack().count() == ++*m_count && m_document->path().empty()) {
            m_document->markSaved(m_document->snapshot(), {});
        }
    }

private:
    Document* m_document;
    std::shared_ptr<int> m_count = std::make_shared<int>(0); ///< Shared by the copies that jobs hold.
};

void queueExampleZones(Workspace& workspace, const OwnEdits& edits) {
    workspace.jobs().submit(
        {.title = Message::tr("Finding zones")},
        [record = workspace.record()](const Progress& progress) {
            return findZones(record, record.families().front(), {}, {}, {}, progress);
        },
        [&workspace, edits](const Zones& zones) {
            workspace.edit(translated(Message::tr("Find zones")),
                           [&](Project& project) { storeZones(project, zones); });
            edits.countOne();
        });
}

RunRequest wholeDam(const Record& record, std::string_view recipe) {
    return {.recipe = builtInRecipe(recipe), .targets = record.pointNames()};
}

void queueExampleRuns(Workspace& workspace, const OwnEdits& edits) {
    for (const char* recipe : {"hst", "htt", "recommended"}) {
        const auto stored = [&workspace, edits](const std::string& id) {
            std::vector<std::string> ticked = workspace.selection().tickedRuns();
            ticked.push_back(id);
            workspace.selection().setTickedRuns(ticked);
            workspace.selection().setCurrentRun(id);
            edits.countOne();
        };
        queueTraining(workspace, wholeDam(workspace.record(), recipe), {.stored = stored});
    }
}

/// Leaves the last three months to be judged. Nothing is wrong before them, so concerns are accepted.
void queueExampleAdoption(Workspace& workspace, const OwnEdits& edits) {
    workspace.jobs().submit(
        {.title = Message::tr("Fitting the models to adopt")},
        [record = workspace.record()](const Progress& progress) {
            const AdoptionRequest request{wholeDam(record, "recommended"), record.span()->last - 90};
            return prepareAdoption(record, {}, request, progress);
        },
        [&workspace, edits](const Adoption& adoption) {
            workspace.edit(translated(Message::tr("Adopt models")),
                           [&](Project& project) { adoptModels(project, adoption); });
            edits.countOne();
        });
}

} // namespace

void queueExample(Workspace& workspace, DamType type) {
    workspace.jobs().submit(
        {.title = Message::tr("Simulating the example"), .lane = Lane::File},
        [type](const Progress&) {
            Project project{.record = exampleRecord(type)};
            if (type == DamType::Arch) {
                plantIncident(project.record);
            }
            return project;
        },
        [&workspace](Project project) {
            workspace.document().open(std::move(project));
            const OwnEdits edits(workspace.document());
            queueExampleZones(workspace, edits);
            queueExampleRuns(workspace, edits);
            queueExampleAdoption(workspace, edits);
        });
}

} // namespace plumbline
