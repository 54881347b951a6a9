#include "app/cli/commands.h"
#include "core/figures/kept_figures.h"
#include "core/project/project_file.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class FiguresCommand final : public Command {
public:
    Message summary() const override { return Message::tr("List the figures that the project keeps"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--forget", m_forget, Message::tr("Remove this kept figure first"));
    }

    ExitStatus run(Console& console) override {
        if (m_forget) {
            updateProject(m_project, [this](Project& project) { forgetFigure(project, *m_forget); });
        }
        Json figures = Json::array();
        Table table{{},
                    {Message::tr("Name"), Message::tr("Kind"), Message::tr("Point"), Message::tr("Runs")}};
        for (const KeptFigure& kept : loadProject(m_project).figures) {
            figures.push_back({{"name", kept.name},
                               {"kind", kept.kind},
                               {"parts", kept.parts},
                               {"point", kept.point},
                               {"runs", kept.runs}});
            table.rows.push_back({kept.name,
                                  Message::list(kept.kind.empty() ? kept.parts : std::vector{kept.kind}),
                                  kept.point, Message::list(kept.runs)});
        }
        console.result({{"figures", figures}}, {table});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::optional<std::string> m_forget;
};

} // namespace

std::unique_ptr<Command> figuresCommand() {
    return std::make_unique<FiguresCommand>();
}

} // namespace plumbline
