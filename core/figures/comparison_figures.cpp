#include "core/figures/comparison_figures.h"

#include "core/figures/dam_map.h"
#include "core/figures/traces.h"

#include <cmath>

namespace plumbline {
namespace {

Axis runsAxis(const Comparison& comparison) {
    std::vector<std::string> labels;
    std::ranges::transform(comparison.runs, std::back_inserter(labels),
                           [](const ComparedRun& run) { return run.stored.name; });
    return categoryAxis(labels);
}

/// Lines that part the contests along an axis of runs.
std::vector<Guide> contestDividers(const Comparison& comparison) {
    std::vector<Guide> guides;
    for (std::size_t i = 1; i < comparison.runs.size(); ++i) {
        if (comparison.runs[i].contest() != comparison.runs[i - 1].contest()) {
            guides.push_back({.x = static_cast<double>(i) - 0.5});
        }
    }
    return guides;
}

Panel runsPanel(const Comparison& comparison, Message yTitle) {
    return {
        .x = runsAxis(comparison), .y = {.title = std::move(yTitle)}, .guides = contestDividers(comparison)};
}

} // namespace

Comparison comparisonOf(const FigureSubject& subject) {
    return compareRuns(withDistinctNames(subject.runsOfPoint()), subject.point().name);
}

std::vector<StoredRun> runsOf(const Comparison& comparison) {
    std::vector<StoredRun> runs;
    std::ranges::transform(comparison.runs, std::back_inserter(runs), &ComparedRun::stored);
    return runs;
}

Figure aboutComparison(const Message& title, const Comparison& comparison) {
    Figure figure{.title = title.arg(comparison.point),
                  .notes = comparison.notes,
                  .published = comparison.hasPublishedRun()};
    std::vector<StoredRun> runs = runsOf(comparison);
    for (StoredRun& stored : runs) {
        stored.id = stored.name; // A figure's reader knows no ids.
    }
    std::ranges::copy(contestNotes(runs), std::back_inserter(figure.notes));
    return figure;
}

Figure residualBoxesFigure(const FigureSubject& subject) {
    const Comparison comparison = comparisonOf(subject);
    const auto inks = distinctInks(runsOf(comparison));
    Panel panel = runsPanel(comparison, withUnit(Message::tr("Residual"), subject.point().unit));
    for (const ComparedRun& run : comparison.runs) {
        panel.traces.push_back(boxTrace(runName(run.stored), inks.at(run.stored.id),
                                        static_cast<double>(panel.traces.size()),
                                        run.predictions.residuals()));
    }
    panel.guides.push_back(zeroLine());
    Figure figure = aboutComparison(Message::tr("Test residuals at %1"), comparison);
    figure.panels = {std::move(panel)};
    return figure;
}

Figure scoreBarsFigure(const FigureSubject& subject) {
    const Comparison comparison = comparisonOf(subject);
    Figure figure = aboutComparison(Message::tr("Test scores at %1"), comparison);
    const auto inks = distinctInks(runsOf(comparison));
    const auto addPanel = [&](Message title, double Scores::* measure, Mark mark) {
        Panel& panel = figure.panels.emplace_back(runsPanel(comparison, std::move(title)));
        for (const ComparedRun& run : comparison.runs) {
            panel.traces.push_back(
                {.name = runName(run.stored),
                 .mark = mark,
                 .ink = inks.at(run.stored.id),
                 .x = {static_cast<double>(panel.traces.size())},
                 .y = {run.scores.*measure},
                 .width = std::min(0.7, 0.12 * static_cast<double>(comparison.runs.size())),
                 .inLegend = false});
        }
    };
    addPanel(withUnit(Message::tr("RMSE"), subject.point().unit), &Scores::rmse, Mark::Bars);
    addPanel(withUnit(Message::tr("MAE"), subject.point().unit), &Scores::mae, Mark::Bars);
    addPanel(Message::tr("R²"), &Scores::r2, Mark::Markers); // Bars from 0 would all look alike.
    return figure;
}

Figure significanceFigure(const FigureSubject& subject) {
    const Comparison comparison = comparisonOf(subject);
    const std::vector<ComparedRun>& runs = comparison.runs;
    if (runs.size() < 2 || runs.front().scores.n < fewestComparedReadings) {
        throw Error(Message::tr("A test of differences needs two runs of %1 that share at least %2 test "
                                "readings. Choose more runs, or lengthen their test period.")
                        .arg(comparison.point)
                        .arg(fewestComparedReadings));
    }
    Trace cells{.name = Message::tr("Diebold-Mariano statistic"), .mark = Mark::Cells, .inLegend = false};
    Trace diagonal{.mark = Mark::Cells, .ink = {Ink::Concrete}, .inLegend = false, .scenery = true};
    for (std::size_t row = 0; row < runs.size(); ++row) {
        for (std::size_t column = 0; column < runs.size(); ++column) {
            const TestOutcome outcome = testDifference(runs[row], runs[column]).robust;
            const bool alike = runs[row].contest() == runs[column].contest();
            Trace& trace = row == column ? diagonal : cells;
            trace.x.push_back(static_cast<double>(column));
            trace.y.push_back(static_cast<double>(row));
            if (row != column) {
                const Message form = outcome.p < significanceLevel ? Message::tr("%1*") : Message::tr("%1");
                const Message value = form.arg(outcome.statistic, 1);
                cells.shades.push_back(outcome.statistic);
                cells.labels.push_back(alike ? value : Message::tr("(%1)").arg(value));
            }
        }
    }
    Panel panel{.x = runsAxis(comparison), .y = runsAxis(comparison), .traces = {cells, diagonal}};
    panel.y.reversed = true;
    for (const Guide& divider : contestDividers(comparison)) {
        panel.guides.insert(panel.guides.end(), {{.x = divider.x, .stroke = Stroke::Solid},
                                                 {.y = divider.x, .stroke = Stroke::Solid}});
    }
    Figure figure = aboutComparison(Message::tr("Are the differences at %1 real?"), comparison);
    figure.shading = {cells.name, -6, 6, Ramp::Diverging};
    figure.notes.insert(
        figure.notes.begin(),
        Message::tr("Positive where the row's run has the smaller errors. A star marks p < 0.05, "
                    "and brackets mark runs that see different inputs."));
    figure.panels = {std::move(panel)};
    return figure;
}

Figure errorMap(const FigureSubject& subject) {
    const Point& point = subject.point();
    // The run that covers most of the dam makes the most telling map; of equals, the latest.
    std::vector<StoredRun> runs = subject.runsOfPoint();
    std::ranges::stable_sort(runs, {}, [](const StoredRun& stored) { return stored.run->points.size(); });
    const StoredRun& stored = runs.back();
    std::map<std::string, double> errors;
    for (const PointResult& result : stored.run->points) {
        const Point* other = subject.record().findPoint(result.point);
        if (other != nullptr && other->unit == point.unit) {
            errors[result.point] = result.test.rmse;
        }
    }
    Figure figure =
        damMap(subject.record(), point.family(), Message::tr("Test error of %1").arg(runName(stored)),
               withUnit(Message::tr("RMSE"), point.unit), errors);
    figure.published = stored.run->request.protocol == Protocol::Published;
    return figure;
}

} // namespace plumbline
