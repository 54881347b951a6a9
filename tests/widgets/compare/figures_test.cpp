#include "core/figures/comparison_figures.h"
#include "core/figures/process_line_figures.h"
#include "core/figures/taylor_figure.h"
#include "core/tables/comparison_tables.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_runs.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

FigureSubject subjectWith(std::vector<StoredRun> runs) {
    return {.project = Project{.record = smallDam()}, .pointName = "A", .runs = std::move(runs)};
}

std::vector<std::string> shownRow(const Table& table, std::size_t row) {
    std::vector<std::string> cells;
    for (const Table::Cell& cell : table.rows.at(row)) {
        cells.push_back(cellText(cell, &Message::english));
    }
    return cells;
}

TEST(ComparisonFigures, PlotResidualsAsMeasuredMinusPredictedOnTheCommonDays) {
    const FigureSubject subject =
        subjectWith({madeUpRun("R1", {.bias = 2}), madeUpRun("R2", {.test = {150, 249}, .bias = -1})});
    const Trace residuals = processLinesFigure(subject).panels.at(1).traces.at(0);
    EXPECT_EQ(residuals.x.front(), 150);
    EXPECT_EQ(residuals.x.back(), 199);
    EXPECT_THAT(residuals.y, Each(DoubleNear(2, 1e-7)));
    EXPECT_NEAR(residualBoxesFigure(subject).trace("hst (R2)").y.at(2), -1, 1e-7);

    const Figure bars = scoreBarsFigure(subject);
    EXPECT_NEAR(bars.panels.at(0).traces.at(0).y.at(0), 2, 1e-7);
    EXPECT_NEAR(bars.panels.at(2).traces.at(0).y.at(0), 1 - 4 / 50.0, 1e-7); // The readings' variance is 50.
}

TEST(ComparisonFigures, SayWhenTheyMixTasksOrShowThePublishedProtocol) {
    const Figure figure = residualBoxesFigure(subjectWith(
        {madeUpRun("R1", {}), madeUpRun("R2", {.recipe = "m0", .protocol = Protocol::Published})}));
    EXPECT_TRUE(figure.published);
    EXPECT_THAT(figure.notes.back().english(), HasSubstr("no overall winner"));
}

TEST(TaylorFigure, PutsARunAtItsDeviationAndAtItsCentredErrorFromTheReadings) {
    const FigureSubject subject =
        subjectWith({madeUpRun("R1", {.gain = 0.5, .bias = 3}), madeUpRun("R2", {.gain = -1, .noise = 4})});
    const Figure figure = taylorFigure(subject);
    const double readings = std::sqrt(50);
    EXPECT_NEAR(figure.trace("Measured").x.at(0), readings, 1e-7);
    EXPECT_NEAR(figure.trace("hst (R1)").x.at(0), readings / 2, 1e-7);
    EXPECT_NEAR(figure.trace("hst (R1)").y.at(0), 0, 1e-6);
    const Trace& opposed = figure.trace("hst (R2)");
    EXPECT_NEAR(std::hypot(opposed.x.at(0) - readings, opposed.y.at(0)),
                standardDeviation(comparisonOf(subject).runs[1].predictions.residuals()), 1e-7);
    EXPECT_LT(figure.panels.at(0).x.from, opposed.x.at(0));
}

TEST(TaylorFigure, NamesEachOfFourteenRunsOnce) {
    std::vector<StoredRun> runs;
    std::multiset<std::string> ids;
    for (int i = 1; i <= 14; ++i) {
        runs.push_back(madeUpRun("R" + std::to_string(i), {.noise = 0.03 * std::pow(1.45, i)}));
        ids.insert("hst (" + runs.back().id + ")");
    }
    const Figure figure = taylorFigure(subjectWith(runs));
    EXPECT_EQ(figure.panels.size(), 3);
    std::multiset<std::string> named;
    for (const Panel& panel : figure.panels) {
        for (const Trace& trace : panel.traces) {
            if (trace.mark == Mark::Markers && !trace.labels.empty()) {
                named.insert(trace.labels[0].english());
            }
        }
    }
    EXPECT_EQ(named, ids);
}

TEST(SignificanceFigure, IsPositiveInTheRowOfTheBetterRun) {
    const Trace cells =
        significanceFigure(subjectWith({madeUpRun("R1", {.noise = 1}), madeUpRun("R2", {.noise = 0.1})}))
            .trace("Diebold-Mariano statistic");
    EXPECT_THAT(cells.y, ElementsAre(0, 1));
    EXPECT_GT(cells.shades.at(1), 2.776); // The 5% point of Student's t with 4 degrees of freedom.
    EXPECT_NEAR(cells.shades.at(0), -cells.shades.at(1), 1e-9);
    EXPECT_THAT(cells.labels.at(1).english(), testing::EndsWith("*"));
    EXPECT_THAT(errorOf([] { significanceFigure(subjectWith({madeUpRun("R1", {})})); }),
                HasSubstr("two runs"));
}

TEST(ErrorMap, ColoursThePointsOfTheWidestRun) {
    const Figure figure =
        errorMap(subjectWith({madeUpRun("R1", {.points = {"A", "C"}, .bias = 2}), madeUpRun("R2", {})}));
    EXPECT_THAT(figure.trace("RMSE (mm)").points, ElementsAre("A", "C"));
    EXPECT_THAT(figure.trace("RMSE (mm)").shades, Each(DoubleNear(2, 1e-7)));
}

TEST(ComparisonTables, ShowGainsPointsSeedsAndDifferences) {
    const std::vector runs{madeUpRun("R1", {.points = {"A", "B"}, .bias = 2}),
                           madeUpRun("R2", {.recipe = "htt", .bias = 0.5}),
                           madeUpRun("R3", {.recipe = "htt", .seed = {2}, .bias = 0.7})};
    const Record record = smallDam();
    const Comparison comparison = compareRuns(runs, "A");
    EXPECT_THAT(shownRow(comparisonTable(comparison, record), 1),
                ElementsAre("R2 htt", "Loads", "0.5000", "0.5000", "0.5000", "0.9950", "75.0", "R1", "100.0",
                            "–", "0.0"));
    EXPECT_THAT(shownRow(taylorTable(comparison, record), 1),
                ElementsAre("R1 hst", "7.0711", "1.00000", "0.0000", "2.0000"));
    EXPECT_THAT(shownRow(pointsByRunsTable(runs, record), 1), ElementsAre("B", "mm", "2.0000", "–", "–"));
    EXPECT_THAT(shownRow(seedSpreadTable(comparison, record), 0),
                ElementsAre("htt", "Loads", "R2, R3", "0.6000", "0.5000", "0.7000"));
    EXPECT_THAT(shownRow(differencesTable(runs), 2), ElementsAre("R3 htt", HasSubstr("HTT"), "2"));
}

} // namespace
} // namespace plumbline
