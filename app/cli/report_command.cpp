#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/base/files.h"
#include "core/project/project_file.h"
#include "widgets/report/report_printer.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

std::vector<std::string> sectionNames() {
    std::vector<std::string> names;
    std::ranges::transform(reportSections(), std::back_inserter(names), &ReportSection::name);
    return names;
}

class ReportCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Write the report as a PDF"); }
    bool draws() const override { return true; }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--out", m_out, Message::tr("The PDF file")).required();
        arguments.add("--title", m_title, Message::tr("The report's title"));
        arguments.add("--points", m_points,
                      Message::tr("Points with figures of their own, separated by commas, or \"all\""));
        arguments.add("--runs", m_runs, Message::tr("Run ids, separated by commas"));
        arguments.add(
            "--sections", m_sections,
            Message::tr("Any of these, separated by commas: %1").arg(Message::list(sectionNames())));
        arguments.addDate("--from", m_from, Message::tr("The first day shown"));
        arguments.addDate("--to", m_to, Message::tr("The last day shown"));
        arguments.add("--remember", m_remember,
                      Message::tr("Save these choices in the project, for the next report"));
    }

    ExitStatus run(Console& console) override {
        Project project = loadProject(m_project);
        applyChoices(project);
        const Shared<PagedReport> report = pagedReportOf(project, console.progress());
        ReportPrinter printer(report);
        while (printer.step()) {
        }
        saveReport(printer.pdf(), m_out);
        if (m_remember) {
            updateProject(m_project, [this](Project& stored) { applyChoices(stored); });
        }
        console.result({{"file", pathText(m_out)},
                        {"pages", report->pages.size()},
                        {"figures", report->figures},
                        {"tables", report->tables}},
                       Message::tr("Wrote %1.").arg(pathText(m_out)));
        return ExitStatus::Done;
    }

private:
    /// An option that is not given leaves the project's own choice.
    void applyChoices(Project& project) const {
        ReportChoices& choices = project.report;
        choices.title = m_title.value_or(choices.title);
        choices.from = m_from ? m_from : choices.from;
        choices.to = m_to ? m_to : choices.to;
        if (m_points) {
            choices.points = pointsNamed(project, *m_points);
        }
        if (m_runs) {
            choices.runs.emplace();
            for (const std::string& id : splitNames(*m_runs)) {
                choices.runs->push_back(project.run(id).id);
            }
        }
        if (m_sections) {
            const std::vector<std::string> known = sectionNames();
            choices.leftOut = known;
            for (const std::string& name : splitNames(*m_sections)) {
                if (std::ranges::count(known, name) == 0) {
                    throw unknownChoice(name, known);
                }
                std::erase(choices.leftOut, name);
            }
        }
    }

    std::filesystem::path m_project;
    std::filesystem::path m_out;
    std::optional<std::string> m_title;
    std::optional<std::string> m_points;
    std::optional<std::string> m_runs;
    std::optional<std::string> m_sections;
    std::optional<Day> m_from;
    std::optional<Day> m_to;
    bool m_remember = false;
};

} // namespace

std::unique_ptr<Command> reportCommand() {
    return std::make_unique<ReportCommand>();
}

} // namespace plumbline
