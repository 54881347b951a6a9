#include "widgets/state/storage.h"

#include "core/io/files.h"
#include "core/io/project_file.h"

namespace plumbline {

void queueOpening(Workspace& workspace, const std::filesystem::path& path) {
    workspace.jobs().submit(
        {.title = Message::tr("Opening %1").arg(pathText(path.filename())), .lane = Lane::File},
        [path](const Progress&) { return loadProject(path); },
        [&workspace, path](Project project) { workspace.document().open(std::move(project), path); });
}

void queueSaving(Workspace& workspace, const std::filesystem::path& path, std::function<void()> saved) {
    workspace.jobs().submit(
        {.title = Message::tr("Saving %1").arg(pathText(path.filename())), .lane = Lane::File},
        [path, project = workspace.snapshot()](const Progress&) {
            saveProject(*project, path);
            return project;
        },
        [&workspace, path, saved = std::move(saved)](const Shared<Project>& project) {
            workspace.document().markSaved(project, path);
            if (saved) {
                saved();
            }
        });
}

} // namespace plumbline
