#include "app/cli/commands.h"
#include "app/cli/run_json.h"
#include "core/project/project_file.h"
#include "core/study/pipeline.h"
#include "core/tables/run_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class RunsCommand final : public Command {
public:
    Message summary() const override { return Message::tr("List a project's runs"); }

    void declare(Arguments& arguments) override { arguments.addProject(m_project); }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        Json runs = Json::array();
        Table table{{},
                    {Message::tr("Run"), Message::tr("Name"), Message::tr("Task"), Message::tr("Protocol"),
                     Message::tr("Points"), Message::tr("Test from"), Message::tr("Test to"),
                     Message::tr("State")}};
        for (const StoredRun& stored : project.runs) {
            const Run& run = *stored.run;
            const bool outOfDate = isOutOfDate(run, project.record);
            runs.push_back(runJson(stored));
            runs.back()["out_of_date"] = outOfDate;
            table.rows.push_back({stored.id, stored.name, labelOf(run.request.recipe.task()),
                                  labelOf(run.request.protocol), describeTargets(run.request.targets),
                                  Table::date(run.periods.test.first), Table::date(run.periods.test.last),
                                  outOfDate ? Message::tr("Out of date") : Message::tr("Current")});
        }
        console.result({{"runs", runs}}, {table});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
};

} // namespace

std::unique_ptr<Command> runsCommand() {
    return std::make_unique<RunsCommand>();
}

} // namespace plumbline
