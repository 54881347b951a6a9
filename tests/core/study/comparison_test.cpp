#include "core/base/random.h"
#include "core/study/ablations.h"
#include "core/study/comparison.h"
#include "tests/core/study/runs.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_runs.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

template <class Range, class Projection>
std::vector<std::string> textsOf(const Range& items, Projection text) {
    std::vector<std::string> texts;
    std::ranges::transform(items, std::back_inserter(texts),
                           [&](const auto& item) { return std::invoke(text, item); });
    return texts;
}

TEST(Comparison, ScoresEveryRunOnTheReadingsThatAllOfThemTested) {
    const Comparison comparison = compareRuns({madeUpRun("R1", {.test = {100, 199}, .bias = 2}),
                                               madeUpRun("R2", {.test = {150, 249}, .bias = -0.5})},
                                              "A");
    for (const ComparedRun& run : comparison.runs) {
        EXPECT_EQ(run.scores.n, 50);
        EXPECT_EQ(run.predictions.days.front(), 150);
    }
    EXPECT_NEAR(comparison.runs[0].scores.bias, 2, 1e-12);
    EXPECT_EQ(comparison.runs[0].coverage, 0);
    EXPECT_EQ(comparison.runs[1].coverage, 1);
    EXPECT_NEAR(improvement(comparison.runs[1], comparison.runs[0]), 0.75, 1e-12);
    EXPECT_THAT(comparison.notes.at(0).english(), HasSubstr("some runs have more"));
}

TEST(Comparison, LeavesOutAReadingThatWasEditedBetweenTheRuns) {
    StoredRun later = madeUpRun("R2", {});
    plumbline::Run edited = *later.run;
    Predictions changed = edited.points[0].predictions();
    changed.measured[120] += 1;
    edited.points[0].packed = PackedPredictions::of(changed, {});
    later.run = edited;
    EXPECT_EQ(compareRuns({madeUpRun("R1", {}), later}, "A").runs[0].scores.n, 99);
}

TEST(Comparison, SaysWhatItCannotCompare) {
    const StoredRun early = madeUpRun("R1", {.test = {100, 120}});
    EXPECT_THAT(errorOf([&] { compareRuns({early, madeUpRun("R2", {.test = {121, 150}})}, "A"); }),
                HasSubstr("no test reading of A in common"));
    EXPECT_THAT(errorOf([&] { compareRuns({early}, "B"); }), HasSubstr("was tested on B"));
    EXPECT_THAT(compareRuns({early, madeUpRun("R2", {.points = {"B"}})}, "A").notes.back().english(),
                HasSubstr("left out: R2"));
}

TEST(Comparison, KeepsTasksAndProtocolsApartAndOffersTheirBaselines) {
    const Comparison comparison =
        compareRuns({madeUpRun("R1", {.recipe = "m0", .protocol = Protocol::Published}),
                     madeUpRun("R2", {.recipe = "m6"}), madeUpRun("R3", {.recipe = "m9"}),
                     madeUpRun("R4", {.recipe = "hst"})},
                    "A");
    EXPECT_THAT(textsOf(comparison.runs, &ComparedRun::label),
                ElementsAre("R3 m9", "R4 hst", "R2 m6", "R1 m0"));
    EXPECT_EQ(comparison.referenceFor(comparison.runs[0]).stored.id, "R4");
    EXPECT_EQ(comparison.referenceFor(comparison.runs[2]).stored.id, "R2");

    const std::vector<RunRequest> baselines = missingBaselines(comparison);
    ASSERT_THAT(textsOf(baselines, [](const RunRequest& request) { return request.recipe.name; }),
                ElementsAre("last-reading", "neighbours"));
    EXPECT_EQ(baselines[1].protocol, Protocol::Published);
    EXPECT_EQ(baselines[1].testFrom, 100);
}

TEST(Comparison, TellsARealDifferenceFromChanceInPlainWords) {
    const Comparison comparison = compareRuns({madeUpRun("R1", {.noise = 1}), madeUpRun("R2", {.noise = 1}),
                                               madeUpRun("R3", {.noise = 0.2}),
                                               madeUpRun("R4", {.recipe = "neighbours", .noise = 0.01})},
                                              "A");
    const std::vector<ComparedRun>& runs = comparison.runs;
    EXPECT_THAT(verdict(runs[0], runs[1]).english(), HasSubstr("could be chance"));
    EXPECT_THAT(verdict(runs[0], runs[2]).english(),
                testing::AllOf(testing::StartsWith("R3 hst has an RMSE"), HasSubstr("chance is unlikely")));
    EXPECT_THAT(verdict(runs[3], runs[0]).english(), HasSubstr("does not make it the better model"));
    EXPECT_GT(testDifference(runs[2], runs[0]).robust.statistic, 0);
}

TEST(Ablation, FindsRunsThatDifferInTheirSeedsAlone) {
    const auto sets = seedRepeats({madeUpRun("R1", {}), madeUpRun("R2", {.recipe = "m9", .seed = {2}}),
                                   madeUpRun("R3", {.seed = {2}}), madeUpRun("R4", {.seed = {2}})});
    ASSERT_EQ(sets.size(), 1);
    EXPECT_THAT(textsOf(sets[0], &StoredRun::id), ElementsAre("R1", "R3"));
}

TEST(RandomWalk, CausalM6DoesNotBeatTheLastReadingByMoreThanChance) {
    Record record = smallDam({.days = 1000});
    Random random(Seed{11});
    double position = 0;
    changeReadings(record.point("A"), [&](Day, double) { return position += random.normal(); });
    RunRequest request{.recipe = builtInRecipe("m6"), .targets = {"A"}, .effort = Effort::Quick};
    request.recipe.tuner = Tuner::None;
    request.recipe.guard = Guard::Ridge;
    request.recipe.settings = {
        {"net.window", 6}, {"net.units", 12}, {"net.filters", 16}, {"net.rate", 0.01}, {"net.epochs", 40}};
    const StoredRun m6{.id = "R1", .run = trainAfresh(record, request)};
    request.recipe = builtInRecipe("last-reading");
    const Comparison comparison = compareRuns({m6, {.id = "R2", .run = trainAfresh(record, request)}}, "A");
    const double gain = improvement(comparison.runs[0], comparison.runs[1]);
    const TestOutcome outcome = testDifference(comparison.runs[0], comparison.runs[1]).robust;
    EXPECT_THAT(gain, testing::AllOf(testing::Lt(0.02), testing::Gt(-0.15)));
    EXPECT_TRUE(outcome.statistic < 0 || outcome.p > significanceLevel);
}

} // namespace
} // namespace plumbline
