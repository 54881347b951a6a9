#include "core/figures/process_line_figures.h"

#include "core/figures/comparison_figures.h"
#include "core/figures/traces.h"
#include "core/study/recipe_fields.h"

#include <algorithm>

namespace plumbline {
namespace {

using Inks = std::map<std::string, Ink>;

constexpr std::size_t mostPointPanels = 12;
constexpr std::size_t mostRivalsInPanel = 4;

Trace runLine(const ComparedRun& run, const Inks& inks, const VectorView& values) {
    Trace line = timeTrace(runName(run.stored), inks.at(run.stored.id), run.predictions.days, values);
    line.landmarks = inks.size() > 2;
    return line;
}

Panel predictionsPanel(const FigureSubject& subject, const Comparison& comparison, const Inks& inks) {
    const Point& point = subject.record().point(comparison.point);
    const Predictions& readings = comparison.runs.front().predictions;
    Panel panel = timePanel(readingTitle(point, subject.record().damType), 1.6);
    panel.traces = {
        timeTrace(Message::tr("Measured"), {Ink::Text}, readings.days, readings.measured, Mark::Dots)};
    for (const ComparedRun& run : comparison.runs) {
        panel.traces.push_back(runLine(run, inks, run.predictions.predicted));
    }
    panel.guides = eventGuides(subject.record(), point.name);
    return panel;
}

DayRange mostTellingDays(const Comparison& comparison) {
    const Predictions& readings = comparison.runs.front().predictions;
    const Index count = readings.measured.size();
    const Index length = std::clamp<Index>(count / 12, std::min<Index>(count, 5), count);
    Vector misses = Vector::Zero(count);
    for (const ComparedRun& run : comparison.runs) {
        misses += run.predictions.residuals().cwiseAbs();
    }
    Index first = 0;
    Vector::NullaryExpr(count - length + 1, [&](Index start) {
        const auto stretch = readings.measured.segment(start, length);
        const double miss = misses.segment(start, length).mean();
        return miss > 0 ? miss / (miss + stretch.maxCoeff() - stretch.minCoeff()) : 0;
    }).maxCoeff(&first);
    return {readings.days[first], readings.days[first + length - 1]};
}

/// The one stage in which a recipe differs from the reference.
Message differingStage(const Recipe& recipe, const Recipe& reference) {
    std::vector<Message> stages;
    for (const RecipeSlot& slot : recipeSlots()) {
        // A count that is left to the program is `missing`, which equals nothing.
        const bool differs = slot.entry == RecipeSlot::Entry::OptionalCount
                                 ? recipe.lag != reference.lag
                                 : slot.get(recipe) != slot.get(reference);
        if (!slot.off.empty() && differs) {
            stages.push_back(slot.label);
        }
    }
    return stages.size() == 1 && !recipe.isImported() ? stages.front() : Message::tr("Other models");
}

} // namespace

Figure processLinesFigure(const FigureSubject& subject) {
    const Comparison comparison = comparisonOf(subject);
    const Inks inks = distinctInks(runsOf(comparison));
    const Panel values = predictionsPanel(subject, comparison, inks);
    Panel residuals = timePanel(withUnit(Message::tr("Residual"), subject.point().unit), 1.3);
    for (const ComparedRun& run : comparison.runs) {
        residuals.traces.push_back(runLine(run, inks, run.predictions.residuals()));
    }
    residuals.guides = values.guides;
    residuals.guides.push_back(zeroLine());
    Figure figure = aboutComparison(Message::tr("%1, measured and predicted in the test period"), comparison);
    figure.panels = {values, std::move(residuals)};
    return figure;
}

Figure processInsetFigure(const FigureSubject& subject) {
    const Comparison comparison = comparisonOf(subject);
    const std::vector<Day>& dates = subject.dates;
    const DayRange days = dates.size() >= 2
                              ? DayRange{std::min(dates[0], dates[1]), std::max(dates[0], dates[1])}
                              : mostTellingDays(comparison);
    if (comparison.runs.front().predictions.within(days).days.size() < 2) {
        throw Error(Message::tr("The inset needs two test readings between its dates. Choose other dates."));
    }
    Figure figure = aboutComparison(Message::tr("%1, measured and predicted in the test period"), comparison);
    figure.panels = {predictionsPanel(subject, comparison, distinctInks(runsOf(comparison)))};
    Panel inset = within(figure, days).panels.front();
    inset.y.title = {};
    inset.guides.clear();
    figure.panels.front().spans = {{days.first - 0.5, days.last + 0.5, Message::tr("Enlarged")}};
    figure.panels.front().insets = {std::move(inset)};
    return figure;
}

Figure processGroupsFigure(const FigureSubject& subject) {
    const Comparison comparison = comparisonOf(subject);
    const Inks inks = distinctInks(runsOf(comparison));
    std::vector<const ComparedRun*> runs;
    for (const StoredRun& stored : subject.runsOfPoint()) {
        if (const ComparedRun* run = comparison.find(stored.id)) {
            runs.push_back(run);
        }
    }
    if (runs.size() < 2) {
        throw Error(Message::tr("This figure sets the first run against others. Choose at least two runs."));
    }
    std::vector<std::pair<Message, Comparison>> groups;
    for (const ComparedRun* run : std::span(runs).subspan(1)) {
        const Message stage =
            differingStage(run->stored.run->request.recipe, runs.front()->stored.run->request.recipe);
        const auto open = std::ranges::find_if(groups, [&](const auto& group) {
            return group.first == stage && group.second.runs.size() <= mostRivalsInPanel;
        });
        (open == groups.end() ? groups.emplace_back(stage, Comparison{comparison.point, {*runs.front()}})
                              : *open)
            .second.runs.push_back(*run);
    }
    Figure figure = aboutComparison(Message::tr("%1 in the test period, by group of runs"), comparison);
    for (const auto& [stage, group] : groups) {
        Panel& panel = figure.panels.emplace_back(predictionsPanel(subject, group, inks));
        std::vector<std::string> names;
        std::ranges::transform(std::span(group.runs).subspan(1), std::back_inserter(names),
                               [](const ComparedRun& run) { return run.stored.name; });
        panel.title = Message::tr("%1: %2").arg(stage).arg(Message::list(names));
        panel.y.title = withUnit(Message::verbatim(comparison.point), subject.point().unit);
    }
    figure.columns = groups.size() > 3 ? 2 : 1;
    return figure;
}

Figure processPointsFigure(const FigureSubject& subject) {
    const std::vector<StoredRun> runs =
        withDistinctNames(subject.runs.empty() ? subject.runsOfPoint() : subject.runs);
    const std::vector<std::string> points = subject.series.empty() ? pointsOfRuns(runs) : subject.series;
    const Inks inks = distinctInks(byContest(runs));
    Figure figure{.title = Message::tr("Measured and predicted in the test period, by point"),
                  .columns = points.size() > 3 ? 2 : 1};
    for (const std::string& name : std::span(points).first(std::min(points.size(), mostPointPanels))) {
        const Point& point = subject.record().point(name);
        const Comparison comparison = compareRuns(runs, point.name);
        Panel& panel = figure.panels.emplace_back(predictionsPanel(subject, comparison, inks));
        panel.y.title = withUnit(Message::verbatim(point.name), point.unit);
        figure.published = figure.published || comparison.hasPublishedRun();
    }
    if (points.size() > mostPointPanels) {
        figure.notes.push_back(
            Message::tr("The first %1 of %2 points are shown.").arg(mostPointPanels).arg(points.size()));
    }
    return figure;
}

} // namespace plumbline
