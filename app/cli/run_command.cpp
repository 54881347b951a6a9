#include "app/cli/commands.h"
#include "app/cli/run_json.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/project/study_edits.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "core/tables/run_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class RunCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Train a recipe, score it and store the run"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        m_options.declare(arguments);
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        StageCache cache;
        const Shared run(
            train(project.record, m_options.request(project, console.seed()), cache, console.progress()));
        StoredRun stored;
        updateProject(m_project, [&](Project& latest) { stored = storeRun(latest, run); });

        for (const Message& note : run->notes) {
            console.warn(note);
        }
        console.result(runJson(stored), {testScoresTable(stored, project.record)});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    RunOptions m_options{builtInRecipes().front().name};
};

} // namespace

std::unique_ptr<Command> runCommand() {
    return std::make_unique<RunCommand>();
}

} // namespace plumbline
