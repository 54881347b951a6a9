#include "app/window/example_project.h"

#include "core/study/examples.h"

namespace plumbline {

void queueExample(Workspace& workspace, DamType type) {
    workspace.jobs().submit(
        {.title = Message::tr("Simulating the example"), .lane = Lane::File},
        [type](const Progress&) { return Project{.record = exampleRecord(type)}; },
        [&workspace](Project project) { workspace.document().open(std::move(project)); });
}

} // namespace plumbline
