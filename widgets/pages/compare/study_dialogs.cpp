#include "widgets/pages/compare/study_dialogs.h"

#include "core/base/plain_text.h"
#include "core/import/foreign_predictions.h"
#include "core/project/study_edits.h"
#include "core/study/ablations.h"
#include "core/study/recipe_file.h"
#include "core/tables/run_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/form_dialog.h"
#include "widgets/state/training.h"

#include <QtWidgets>

namespace plumbline {
namespace {

template <class Field>
Field* addNamed(FormDialog& dialog, const Message& label, const char* name, Field* field) {
    field->setObjectName(name);
    return dialog.add(translated(label), field);
}

std::vector<NamedRecipe> withGuard(Ablation study, Recipe whole, Guard guard) {
    whole.guard = guard;
    std::vector<NamedRecipe> models = ablationModels(study, whole);
    if (study != Ablation::Stages) {
        for (NamedRecipe& model : models) {
            model.recipe.guard = guard;
            model.name = runNameOf(model.recipe);
        }
    }
    return models;
}

} // namespace

void askForAblation(Workspace& workspace, QWidget* parent,
                    const std::function<void(const std::vector<Message>&)>& queued) {
    const RunRequest draft = workspace.selection().draft();
    auto* dialog = new FormDialog(
        parent, translated(Message::tr("Run an ablation")),
        translated(Message::tr("The Models page gives the protocol (%1), the effort (%2), the first seed, "
                               "the periods, and the recipe whose stages are switched off (%3). Results "
                               "appear as they finish, and cancelling keeps the finished ones.")
                       .arg(labelOf(draft.protocol))
                       .arg(labelOf(draft.effort))
                       .arg(runNameOf(draft.recipe))));
    auto* study = addNamed(*dialog, Message::tr("Study"), "study", new EnumBox<Ablation>);
    auto* points =
        addNamed(*dialog, Message::tr("Points"), "study-points",
                 new QLineEdit(namesText(draft.targets.empty() ? std::vector{workspace.selection().point()}
                                                               : draft.targets)));
    auto* guard = addNamed(*dialog, Message::tr("Guard"), "study-guard", new EnumBox<Guard>);
    auto* seeds = addNamed(*dialog, Message::tr("Seeds"), "study-seeds", new QSpinBox);
    auto* years = addNamed(*dialog, Message::tr("Back-test years"), "study-years", new QSpinBox);
    guard->setValue(draft.recipe.guard);
    seeds->setRange(1, mostSeeds);
    years->setRange(0, 50);
    years->setSpecialValueText(translated(Message::tr("None: one test period")));
    dialog->ask(translated(Message::tr("Queue the runs")), [=, &workspace] {
        AblationRequest request{withGuard(study->value(), draft.recipe, guard->value()), draft,
                                seeds->value()};
        request.base.targets = listedNames(points->text().toStdString());
        if (years->value() > 0) {
            request.years = years->value();
        }
        std::vector<Message> notes;
        const std::vector<NamedRequest> runs = ablationRuns(workspace.record(), request, notes);
        for (const NamedRequest& run : runs) {
            // The current run stays as it is, since the user may be looking at it.
            queueTraining(workspace, run.request, {.name = run.name, .stored = [](const std::string&) {}});
        }
        notes.insert(notes.begin(), Message::tr("Runs queued on %1: %2.")
                                        .arg(describeTargets(request.base.targets))
                                        .arg(runs.size()));
        queued(notes);
    });
}

void askToImportRun(Workspace& workspace, QWidget* parent, const QString& file) {
    auto* dialog = new FormDialog(
        parent, translated(Message::tr("Import predictions")),
        translated(Message::tr("Name each column after its point. One named \"predicted\" belongs to %1.")
                       .arg(workspace.selection().point())));
    auto* name = addNamed(*dialog, Message::tr("Name"), "import-name",
                          new QLineEdit(QFileInfo(file).completeBaseName()));
    auto* task = addNamed(*dialog, Message::tr("Task"), "import-task", new EnumBox<Task>);
    auto* protocol = addNamed(*dialog, Message::tr("Protocol"), "import-protocol", new EnumBox<Protocol>);
    auto* testFrom = addNamed(*dialog, Message::tr("Test from"), "import-test-from", new QLineEdit);
    testFrom->setPlaceholderText(translated(Message::tr("YYYY-MM-DD; by default as the file says")));
    dialog->askToEdit(translated(Message::tr("Import")), workspace, dialog->windowTitle(), [=, &workspace] {
        ImportedRunOptions options{name->text().trimmed().toStdString(), task->value(), protocol->value()};
        if (options.name.empty()) {
            throw Error(Message::tr("Give the run a name."));
        }
        if (const QString typed = testFrom->text().trimmed(); !typed.isEmpty()) {
            options.testFrom = parseIsoDate(typed.toStdString());
        }
        return [options, path = toPath(file), point = workspace.selection().point()](Project& project) {
            const auto predictions = readForeignPredictions({path}, {}, project.record, point, Progress{});
            storeRun(project, importedRun(project.record, predictions, options), options.name);
        };
    });
}

} // namespace plumbline
