#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/figures/catalogue.h"
#include "core/figures/dam_views.h"
#include "core/figures/figure_values.h"
#include "core/project/project_file.h"
#include "core/tables/table_export.h"
#include "widgets/drawing/figure_export.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class FigureCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Draw a figure into a file"); }
    bool draws() const override { return true; }

    void declare(Arguments& arguments) override {
        std::vector<std::string> kinds;
        std::ranges::transform(figureKinds(), std::back_inserter(kinds), &FigureKind::name);
        arguments.addProject(m_project);
        Argument& kind = arguments.add("KIND", m_kind, Message::tr("One of: %1").arg(Message::list(kinds)));
        kind.take = [this](const std::string& name) { m_kind = figureKind(name).name; };
        kind.required();
        arguments
            .add("--out", m_out,
                 Message::tr("A .pdf, .svg or .png file; or .csv or .xlsx for the plotted values"))
            .required();
        arguments.add("--point", m_point, Message::tr("The point; by default the first"));
        arguments.add("--runs", m_runs,
                      Message::tr("Run ids, separated by commas; by default the point's runs"));
        arguments.addDate("--from", m_from, Message::tr("The first day shown"));
        arguments.addDate("--to", m_to, Message::tr("The last day shown"));
        arguments.add("--dates", m_dates, Message::tr("The dates of a profile, separated by commas"));
        arguments.addDate("--reference", m_reference, Message::tr("The day from which a profile counts"));
        arguments.add("--line", m_line,
                      Message::tr("The instrument line; by default the one through the point"));
        arguments.add("--series", m_series,
                      Message::tr("The series to overlay, such as A,B, or to set the point against"));
        arguments.add("--view", m_view, Message::tr("For a map: elevation, plan, or the section to cut"));
        arguments.add("--title", m_title, Message::tr("Replaces the figure's title"));
        arguments.add("--width", m_width, Message::tr("In millimetres; by default 170"));
        arguments.add("--height", m_height, Message::tr("In millimetres; by default what suits the figure"));
        arguments.add("--dpi", m_options.dpi, Message::tr("The resolution of a PNG; by default 300"));
        arguments.add("--greyscale", m_options.greyscale, Message::tr("Use no colour"));
    }

    ExitStatus run(Console& console) override {
        const FigureSubject subject = chosenSubject();
        Figure figure = within(figureKind(m_kind).make(subject, console.progress()), subject.window);
        if (subject.window != DayRange{} && valuesOf(figure).rows.empty()) {
            throw Error(Message::tr("The figure has nothing in that period. Widen --from and --to."));
        }
        if (m_view) {
            figure = inView(figure, subject.record(), viewNamed(subject.record(), *m_view));
        }
        if (m_title) {
            figure.title = Message::verbatim(*m_title);
        }
        if (tableFormatOf(m_out)) {
            exportTable(valuesOf(figure), m_out, translatedUtf8);
        } else {
            m_options.millimetres = {m_width, m_height.value_or(naturalHeight(figure, m_width))};
            exportFigure(figure, m_out, m_options);
        }
        console.result({{"figure", m_kind}, {"file", pathText(m_out)}},
                       Message::tr("Wrote %1.").arg(pathText(m_out)));
        return ExitStatus::Done;
    }

private:
    FigureSubject chosenSubject() const {
        FigureSubject subject{.project = loadProject(m_project),
                              .pointName = m_point,
                              .window = {m_from.value_or(earliestDay), m_to.value_or(latestDay)}};
        for (const std::string& id : splitNames(m_runs)) {
            subject.runs.push_back(subject.project->run(id));
        }
        for (const std::string& date : splitNames(m_dates)) {
            subject.dates.push_back(parseIsoDate(date));
        }
        subject.reference = m_reference;
        subject.line = m_line;
        subject.series = splitNames(m_series, subject.record().pointNames());
        subject.pointName = subject.point().name;
        return subject;
    }

    std::filesystem::path m_project;
    std::filesystem::path m_out;
    std::string m_kind;
    std::string m_point;
    std::string m_runs;
    std::string m_dates;
    std::string m_line;
    std::optional<std::string> m_view;
    std::string m_series;
    std::optional<Day> m_reference;
    std::optional<Day> m_from;
    std::optional<Day> m_to;
    std::optional<std::string> m_title;
    ExportOptions m_options;
    double m_width = m_options.millimetres.width();
    std::optional<double> m_height;
};

} // namespace

std::unique_ptr<Command> figureCommand() {
    return std::make_unique<FigureCommand>();
}

} // namespace plumbline
