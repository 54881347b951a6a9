#include "widgets/state/storage.h"

#include "core/base/files.h"
#include "core/project/project_file.h"

namespace plumbline {
namespace {

struct SaveRequest {
    std::filesystem::path path;
    std::function<void()> saved;
    SettleCollisions settle;
};

void submitSave(Workspace& workspace, const SaveRequest& request, std::optional<Side> winner);

void finishSave(Workspace& workspace, const SaveRequest& request, const Shared<Project>& sent,
                const SaveOutcome& outcome) {
    Document& document = workspace.document();
    if (!outcome.saved) {
        if (const auto winner = request.settle ? request.settle(outcome.collisions) : std::nullopt) {
            submitSave(workspace, request, winner);
        } else {
            emit workspace.notify(Severity::Warning,
                                  Message::tr("The project was not saved, because another program has "
                                              "changed the same things in its file."));
        }
        return;
    }
    if (outcome.saved->project.isSameObject(sent)) {
        document.markSaved(sent, request.path, outcome.saved->revision);
    } else if (document.snapshot().isSameObject(sent)) {
        document.adoptMerged(*outcome.saved);
        emit workspace.notify(
            Severity::Note,
            Message::tr(
                "Another program had changed the project's file. Its changes and yours are now both in it."));
    } else { // The user has gone on editing: merge once more, from what was sent.
        document.markSaved(sent, request.path);
        submitSave(workspace, request, std::nullopt);
        return;
    }
    if (request.saved) {
        request.saved();
    }
}

void submitSave(Workspace& workspace, const SaveRequest& request, std::optional<Side> winner) {
    const JobOptions options{.title = Message::tr("Saving %1").arg(pathText(request.path.filename())),
                             .lane = Lane::File};
    const Document& document = workspace.document();
    workspace.jobs().submit(
        options,
        [path = request.path, ownPath = document.path(), project = document.snapshot(),
         baseline = document.baseline(), winner](const Progress&) {
            if (std::error_code absent; std::filesystem::equivalent(path, ownPath, absent)) {
                return saveMerging(project, baseline, path, winner);
            }
            const ProjectWriter writer(path);
            writer.save(*project);
            return SaveOutcome{Baseline{project, projectRevision(path)}};
        },
        [&workspace, request, sent = document.snapshot()](const SaveOutcome& outcome) {
            finishSave(workspace, request, sent, outcome);
        });
}

} // namespace

void queueOpening(Workspace& workspace, const std::filesystem::path& path) {
    workspace.jobs().submit(
        {.title = Message::tr("Opening %1").arg(pathText(path.filename())), .lane = Lane::File},
        [path](const Progress&) { return loadBaseline(path); },
        [&workspace, path](const Baseline& loaded) {
            workspace.document().open(*loaded.project, path, loaded.revision);
        });
}

void queueSaving(Workspace& workspace, const std::filesystem::path& path, std::function<void()> saved,
                 SettleCollisions settle) {
    SaveRequest request{path, std::move(saved), std::move(settle)};
    if (workspace.jobs().pending(Lane::File).empty()) {
        submitSave(workspace, request, std::nullopt);
        return;
    }
    // An earlier save may still move the baseline, so this one takes its snapshot when its turn comes.
    workspace.jobs().submit(
        {.title = Message::tr("Waiting to save"), .lane = Lane::File}, [](const Progress&) { return true; },
        [&workspace, request = std::move(request)](bool) { submitSave(workspace, request, std::nullopt); });
}

} // namespace plumbline
