#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/figures/catalogue.h"
#include "core/figures/figure_values.h"
#include "core/figures/kept_figures.h"
#include "core/figures/styling.h"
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
        arguments
            .add("KIND", m_kind,
                 Message::tr("A kept figure, several figures such as box,taylor to compose, or one of: %1")
                     .arg(Message::list(kinds)))
            .required();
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
        arguments.add("--dpi", m_dpi, Message::tr("The resolution of a PNG; by default 300"));
        arguments.add("--greyscale", m_greyscale, Message::tr("Use no colour"));
        arguments.add("--columns", m_columns, Message::tr("Of a composed figure; by default 2"));
        arguments.add("--journal", m_journal,
                      Message::tr("Leave the title and notes to the caption, and letter the panels"));
        arguments
            .add("--set", m_changes,
                 Message::tr("Change one choice, such as label.m0=Ours or y.a=0..2; may be repeated"))
            .placeholder = "KEY=VALUE";
        arguments.add("--keep", m_keep,
                      Message::tr("Keep the figure and its choices in the project, under this name"));
    }

    ExitStatus run(Console& console) override {
        const Shared project(loadProject(m_project));
        KeptFigure kept;
        try {
            kept = figureNamed(*project);
        } catch (const Error& error) {
            console.fail(error.message());
            return ExitStatus::WrongUsage;
        }
        chooseSubject(kept, project->record);
        Figure figure = drawKept(project, kept, console.progress());
        chooseLook(kept.choices, figure);
        const auto keep = [&](Project& latest) { keepFigure(latest, kept); };
        if (m_keep) {
            kept.name = *m_keep;
            Project trial = *project;
            keep(trial); // A name that is refused must not cost a file.
        }
        write(styled(std::move(figure), kept.choices), kept.choices);
        if (m_keep) {
            updateProject(m_project, keep);
        }
        console.result({{"figure", m_kind}, {"file", pathText(m_out)}},
                       Message::tr("Wrote %1.").arg(pathText(m_out)));
        return ExitStatus::Done;
    }

private:
    KeptFigure figureNamed(const Project& project) const {
        std::vector<std::string> keptNames;
        std::ranges::transform(project.figures, std::back_inserter(keptNames), &KeptFigure::name);
        const std::vector<std::string> names = splitNames(m_kind, keptNames);
        if (names.size() > 1) {
            return {.parts = names};
        }
        const KeptFigure* kept = findKept(project, m_kind);
        return kept ? *kept : KeptFigure{.kind = figureKind(m_kind).name};
    }

    void chooseSubject(KeptFigure& kept, const Record& record) const {
        kept.point = m_point ? record.point(*m_point).name : kept.point;
        kept.runs = m_runs ? splitNames(*m_runs) : kept.runs;
        kept.from = m_from ? m_from : kept.from;
        kept.to = m_to ? m_to : kept.to;
        kept.reference = m_reference ? m_reference : kept.reference;
        kept.line = m_line.value_or(kept.line);
        kept.series = m_series ? splitNames(*m_series, record.pointNames()) : kept.series;
        kept.view = m_view.value_or(kept.view);
        kept.columns = m_columns.value_or(kept.columns);
        if (m_dates) {
            kept.dates.clear();
            std::ranges::transform(splitNames(*m_dates), std::back_inserter(kept.dates), parseIsoDate);
        }
    }

    void chooseLook(FigureChoices& choices, const Figure& figure) const {
        if (m_journal) {
            suitToJournal(choices, figure);
        }
        choices.title = m_title ? m_title : choices.title;
        choices.height = m_height || m_width ? m_height : choices.height;
        choices.width = m_width.value_or(choices.width);
        choices.greyscale = choices.greyscale || m_greyscale;
        for (const std::string_view change : m_changes) {
            const std::size_t equals = equalsSignOf(change, figure);
            setFigureChoice(choices, figure, change.substr(0, equals), change.substr(equals + 1));
        }
    }

    /// A series may have one in its name, as "m0, tuner=none" has.
    static std::size_t equalsSignOf(std::string_view change, const Figure& figure) {
        std::size_t equals = change.find('=');
        if (equals == std::string_view::npos) {
            throw Error(
                Message::tr("Write \"%1\" as KEY=VALUE, such as legend=below.").arg(std::string(change)));
        }
        const std::size_t dot = change.find('.');
        for (const Message& series : outlineOf(figure).series) {
            if (const std::string name = series.english();
                dot < equals && change.substr(dot + 1).starts_with(name + '=')) {
                equals = std::max(equals, dot + 1 + name.size());
            }
        }
        return equals;
    }

    void write(const Figure& figure, const FigureChoices& choices) const {
        if (tableFormatOf(m_out)) {
            exportTable(valuesOf(figure), m_out, translatedUtf8);
        } else {
            exportFigure(figure, m_out,
                         {{choices.width, choices.height.value_or(naturalHeight(figure, choices.width))},
                          m_dpi,
                          choices.greyscale});
        }
    }

    std::filesystem::path m_project;
    std::filesystem::path m_out;
    std::string m_kind;
    std::optional<std::string> m_point;
    std::optional<std::string> m_runs;
    std::optional<std::string> m_dates;
    std::optional<std::string> m_line;
    std::optional<std::string> m_view;
    std::optional<std::string> m_series;
    std::optional<Day> m_reference;
    std::optional<Day> m_from;
    std::optional<Day> m_to;
    std::optional<std::string> m_title;
    std::optional<std::string> m_keep;
    std::vector<std::string> m_changes;
    std::optional<int> m_columns;
    int m_dpi = ExportOptions{}.dpi;
    bool m_greyscale = false;
    bool m_journal = false;
    std::optional<double> m_width;
    std::optional<double> m_height;
};

} // namespace

std::unique_ptr<Command> figureCommand() {
    return std::make_unique<FigureCommand>();
}

} // namespace plumbline
