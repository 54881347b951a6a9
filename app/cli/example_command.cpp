#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/project/project_file.h"
#include "core/study/examples.h"
#include "core/watch/example_incident.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class ExampleCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Write a simulated dam as a new project"); }

    void declare(Arguments& arguments) override {
        arguments.add("DAM", m_type, Message::tr("Which dam to simulate")).required();
        arguments.add("--into", m_project, Message::tr("The project file to create")).required();
        arguments.add("--incident", m_incident,
                      Message::tr("Let three points move in its last weeks, for surveillance to find"));
    }

    ExitStatus run(Console& console) override {
        Project project{exampleRecord(m_type, console.seed())};
        if (m_incident) {
            plantIncident(project.record);
        }
        const ProjectWriter writer(m_project);
        if (std::filesystem::exists(m_project)) {
            throw Error(Message::tr("%1 already exists. Choose another name, or delete it first.")
                            .arg(pathText(m_project)));
        }
        writer.save(project);
        console.result(
            {{"project", pathText(m_project)}, {"simulated", true}, {"points", project.record.pointNames()}},
            Message::tr("Wrote %1: a simulated dam with %2 points.")
                .arg(pathText(m_project))
                .arg(project.record.points.size()));
        return ExitStatus::Done;
    }

private:
    DamType m_type = DamType::Arch;
    std::filesystem::path m_project;
    bool m_incident = false;
};

} // namespace

std::unique_ptr<Command> exampleCommand() {
    return std::make_unique<ExampleCommand>();
}

} // namespace plumbline
