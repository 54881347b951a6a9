#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/base/files.h"
#include "core/project/project_file.h"
#include "core/report/study_report.h"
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
    Message summary() const override { return Message::tr("Write a report for Word, as PDF or as HTML"); }
    bool draws() const override { return true; }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--out", m_out, Message::tr("The .docx, .pdf or .html file")).required();
        arguments.add("--kind", m_kind, Message::tr("The kind of report; study by default"));
        arguments.add("--year", m_year,
                      Message::tr("The year of an annual report; by default the last whole one"));
        arguments.addDate("--as-of", m_asOf, Message::tr("The day of a weekly bulletin; by default today"));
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
        const ReportKind kind = m_kind.value_or(m_year   ? ReportKind::Annual
                                                : m_asOf ? ReportKind::Weekly
                                                         : ReportKind::Study);
        if ((m_year && kind != ReportKind::Annual) || (m_asOf && kind != ReportKind::Weekly) ||
            (kind != ReportKind::Study && (m_points || m_sections || m_from || m_to))) {
            console.fail(Message::tr("--year is for an annual report, --as-of for a weekly one, and "
                                     "--points, --sections, --from and --to for a study."));
            return ExitStatus::WrongUsage;
        }
        const ReportFormat format = reportFormatOf(m_out);
        Project project = loadProject(m_project);
        applyChoices(project);
        // An annual report fits a model of every point first.
        const double composing = kind == ReportKind::Annual ? 0.85 : 0.4;
        const Shared<PagedReport> report =
            pagedReportOf(project, {kind, m_year, m_asOf}, console.progress().part(composing));
        print(report, format, console.progress().part(1 - composing));
        if (m_remember) {
            updateProject(m_project, [this](Project& stored) { applyChoices(stored); });
        }
        console.result({{"file", pathText(m_out)},
                        {"pages", report->pages.size()},
                        {"figures", report->source->count<Figure>()},
                        {"tables", report->source->count<Table>()}},
                       Message::tr("Wrote %1.").arg(pathText(m_out)));
        return ExitStatus::Done;
    }

private:
    void print(const Shared<PagedReport>& report, ReportFormat format, const Progress& progress) const {
        progress.beginStage(Message::tr("Drawing the figures"));
        ReportPrinter printer(report, format);
        for (double done = 0; printer.step(); done = printer.shareDone()) {
            progress.advance(printer.shareDone() - done);
        }
        printer.save(m_out);
    }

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
                if (!std::ranges::contains(known, name)) {
                    throw unknownChoice(name, known);
                }
                std::erase(choices.leftOut, name);
            }
        }
    }

    std::filesystem::path m_project;
    std::filesystem::path m_out;
    std::optional<ReportKind> m_kind;
    std::optional<int> m_year;
    std::optional<Day> m_asOf;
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
