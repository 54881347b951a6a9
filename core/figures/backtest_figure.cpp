#include "core/figures/backtest_figure.h"

#include "core/study/recipe_file.h"

namespace plumbline {

Figure backtestFigure(const Backtest& backtest, Grouping grouping) {
    const std::vector<BacktestGroup> groups = grouped(backtest, grouping);
    Axis x{.title = grouping == Grouping::Point ? Message{} : labelOf(grouping), .scale = Scale::Categories};
    std::ranges::transform(groups, std::back_inserter(x.categories), &BacktestGroup::label);
    Panel errors{.x = x,
                 .y = {.title = Message::tr("RMSE over HST's"), .from = 0},
                 .guides = {{.y = 1}},
                 .height = 1.3};
    Panel coverage{.x = x, .y = {.title = Message::tr("In band (%)")}, .guides = {{.y = 95}}};
    for (std::size_t recipe = 0; recipe < backtest.recipes.size(); ++recipe) {
        Trace error{.name = Message::verbatim(runNameOf(backtest.recipes[recipe].recipe)),
                    .mark = grouping == Grouping::Point ? Mark::Markers : Mark::LineWithMarkers,
                    .ink = seriesInk(static_cast<int>(recipe))};
        Trace covered = error;
        for (const BacktestGroup& group : groups) {
            error.x.push_back(static_cast<double>(error.x.size()));
            error.y.push_back(group.scores[recipe].relativeRmse);
            covered.y.push_back(100 * group.scores[recipe].coverage);
            if (grouping == Grouping::Point) {
                error.points.push_back(group.label.english());
            }
        }
        covered.x = error.x;
        covered.points = error.points;
        errors.traces.push_back(std::move(error));
        coverage.traces.push_back(std::move(covered));
    }
    return {.title = Message::tr("Back-tests"), .panels = {std::move(errors), std::move(coverage)}};
}

Figure backtestFigureOf(const FigureSubject& subject, const Progress& progress) {
    const std::string& point = subject.point().name;
    StageCache cache;
    const Backtest tested =
        backtest(subject.record(), backtestOfRuns(subject.runsOfPoint(), {point}), cache, progress);
    Figure figure = backtestFigure(tested, Grouping::Year);
    figure.title = Message::tr("Back-tests at %1").arg(point);
    figure.notes = tested.notes;
    return figure;
}

} // namespace plumbline
