#include "core/figures/kept_figures.h"
#include "core/figures/styling.h"
#include "core/figures/traces.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_runs.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

#include <set>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Styling : testing::Test {
    Project project{.record = smallDam(),
                    .runs = {madeUpRun("R1", {.bias = 1}), madeUpRun("R2", {.recipe = "htt", .bias = 2}),
                             madeUpRun("R3", {.recipe = "m9", .bias = 4})}};

    Figure drawn(const KeptFigure& kept) const {
        return styled(drawKept(project, kept, Progress{}), kept.choices);
    }

    KeptFigure chosen(const char* kind,
                      const std::vector<std::pair<const char*, const char*>>& changes) const {
        KeptFigure kept{.name = "Mine", .kind = kind};
        const Figure figure = drawn(kept);
        for (const auto& [key, value] : changes) {
            setFigureChoice(kept.choices, figure, key, value);
        }
        return kept;
    }
};

TEST_F(Styling, EachBoxKeepsItsValuesUnderItsNameWhenReorderedHiddenAndRenamed) {
    const Figure figure = drawn(chosen(
        "box",
        {{"order", "m9"}, {"hide", "htt"}, {"label.m9", "Ours"}, {"colour.m9", "#102030"}, {"y", "..5"}}));
    EXPECT_THAT(figure.panels[0].x.categories,
                ElementsAre(Message::verbatim("Ours"), Message::verbatim("hst")));
    EXPECT_EQ(figure.trace("Ours").x.at(0), 0);
    EXPECT_NEAR(figure.trace("Ours").y.at(2), 4, 1e-6);
    EXPECT_EQ(figure.trace("Ours").ink.colour, 0x102030);
    EXPECT_EQ(figure.trace("hst").x.at(0), 1);
    EXPECT_EQ(figure.panels[0].y.to, 5);
}

TEST_F(Styling, RefusesWhatTheFigureLacks) {
    EXPECT_THAT(errorOf([&] { chosen("box", {{"label.m0", "x"}}); }), HasSubstr("htt"));
    EXPECT_THAT(errorOf([&] { chosen("box", {{"y.b", "0..1"}}); }), HasSubstr("\"b\""));
    EXPECT_THAT(errorOf([&] { chosen("box", {{"y", "2..1"}}); }), HasSubstr("lower limit"));
    EXPECT_THAT(errorOf([&] { chosen("box", {{"colour.hst", "red"}}); }), HasSubstr("hexadecimal"));
}

TEST_F(Styling, AComposedFigureLettersItsPartsAndKeepsTheirChoicesAndTheCaveat) {
    project.runs.push_back(madeUpRun("R4", {.recipe = "m0", .protocol = Protocol::Published}));
    keepFigure(project, chosen("box", {{"title", "Errors"}}));
    keepFigure(project, {.name = "Plate", .parts = {"taylor-close", "mine"}, .choices = {.notes = ""}});
    const Figure figure = drawn(*findKept(project, "Plate"));
    EXPECT_EQ(figure.parts.at(1).title.english(), "(b) Errors");
    EXPECT_TRUE(figure.notes.empty());
    EXPECT_TRUE(figure.published);
    EXPECT_THAT(errorOf([&] { forgetFigure(project, "Mine"); }), HasSubstr("Plate"));
}

TEST_F(Styling, GainsAreThoseOfTheFirstRun) {
    EXPECT_NEAR(drawn({.kind = "gains"}).trace("m9").y.at(0), 75, 1e-4);
    EXPECT_NEAR(drawn({.kind = "ablation"}).trace("Prediction from loads").x.at(2), 4, 1e-6);
}

TEST_F(Styling, TheScattersLineIsThatOfLeastSquares) {
    project.runs = {madeUpRun("R1", {.gain = 0.5})};
    const Figure figure = drawn({.kind = "scatter"});
    const Trace& line = figure.trace("Line fitted to the test");
    EXPECT_NEAR((line.y.back() - line.y.front()) / (line.x.back() - line.x.front()), 0.5, 1e-6);
}

TEST(RunInks, DifferAmongAnyTwentyRuns) {
    std::vector<StoredRun> runs;
    runs.reserve(seriesInks);
    for (int i = 0; i < seriesInks; ++i) {
        runs.push_back({.id = "R" + std::to_string(1 + 10 * i)});
    }
    std::set<int> indices;
    for (const auto& [id, ink] : distinctInks(runs)) {
        indices.insert(ink.index % seriesInks);
    }
    EXPECT_EQ(indices.size(), seriesInks);
}

} // namespace
} // namespace plumbline
