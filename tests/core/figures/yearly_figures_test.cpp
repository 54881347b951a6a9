#include "core/figures/profile_figures.h"
#include "core/figures/readings_figure.h"
#include "core/figures/relation_figures.h"
#include "core/figures/residual_checks.h"
#include "core/figures/traces.h"
#include "core/project/study_edits.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

/// Two points on one line and one on another, read weekly. The lower one is read a day late.
FigureSubject weeklyDam() {
    const auto point = [](const std::string& name, const Position& position, const DailySeries& readings) {
        Point made;
        made.name = name;
        made.unit = "mm";
        made.position = position;
        made.readings = toSeries(readings);
        return made;
    };
    return {.project = Project{
                .record = {.loads = {Load::of(LoadKind::Level,
                                              {.readings = toSeries({{0, 14, 21}, {100, 110, 105}})})},
                           .points = {point("top", {"1", 10, 120}, {{0, 7, 14, 21}, {1, -2, 6, 3}}),
                                      point("low", {"1", 10, 80}, {{1, 8, 15}, {0.5, -1, 2}}),
                                      point("next", {"2", 40, 120}, {{0, 7, 14, 21}, {2, -4, 9, 5}})}}}};
}

TEST(YearlyFigures, TheProcessLineLeavesMaskedReadingsOut) {
    FigureSubject subject = weeklyDam();
    Project project = *subject.project;
    project.record.points[0].masks.push_back({startOf(7), startOf(7)});
    subject.project = project;
    const Figure figure = readingsFigure(subject);
    EXPECT_THAT(figure.trace("top").y, ElementsAre(1, 6, 3));
    EXPECT_THAT(figure.trace("Reservoir level").y, ElementsAre(100, 110, 105));
    EXPECT_EQ(figure.panels.front().y.title.english(), "Reading (mm)");
}

TEST(YearlyFigures, TheLoopPairsEachReadingWithTheLevelOfItsDay) {
    const Figure figure = levelLoopFigure(weeklyDam());
    EXPECT_THAT(figure.trace("top").x, ElementsAre(100, 110, 105));
    EXPECT_THAT(figure.trace("top").y, ElementsAre(1, 6, 3));
    EXPECT_THAT(figure.trace("top").shades, testing::Each(testing::Lt(1))); // January.
}

TEST(YearlyFigures, AProfileTakesNearReadingsAndNeverOldOnes) {
    const Figure figure = plumbLineProfile(weeklyDam());
    EXPECT_THAT(figure.trace("1970-01-08").x, ElementsAre(-2, -1));
    EXPECT_THAT(figure.trace("1970-01-15, level 110.0 m").x, ElementsAre(6, 2));
    EXPECT_THAT(figure.trace("1970-01-22, level 105.0 m").x, ElementsAre(3));
    EXPECT_THAT(figure.trace("1970-01-08").y, ElementsAre(120, 80));
}

TEST(YearlyFigures, TheCrestProfileJoinsTheTopsOnTheChosenDates) {
    FigureSubject subject = weeklyDam();
    subject.dates = {7};
    EXPECT_THAT(crestProfile(subject).trace("1970-01-08").x, ElementsAre(10, 40));
    EXPECT_THAT(crestProfile(subject).trace("1970-01-08").y, ElementsAre(-2, -4));
    subject.dates = {300};
    EXPECT_THAT(errorOf([&] { crestProfile(subject); }), testing::HasSubstr("was read on 1970-10-28"));
}

TEST(YearlyFigures, ResidualChecksUseHeldOutReadingsAndMarkPublishedRuns) {
    Project project{.record = smallDam()};
    StageCache cache;
    const RunRequest request{
        .recipe = builtInRecipe("hst"), .targets = {"A"}, .protocol = Protocol::Published};
    const plumbline::Run& run = *storeRun(project, train(project.record, request, cache, {})).run;
    std::vector<double> residuals = toStdVector(
        run.points[0].predictions().within({run.periods.validation.first, latestDay}).residuals());
    std::ranges::sort(residuals);

    const Figure figure = residualChecksFigure({.project = project});
    EXPECT_EQ(figure.trace("Residuals").y, residuals);
    EXPECT_EQ(figure.trace("Autocorrelation").y.front(), 1);
    EXPECT_TRUE(figure.published);
}

} // namespace
} // namespace plumbline
