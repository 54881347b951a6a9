#include "core/study/ablations.h"
#include "core/study/gains.h"
#include "core/study/imported_run.h"
#include "tests/core/study/runs.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_runs.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> modelNames(Ablation ablation, const Recipe& whole) {
    std::vector<std::string> names;
    std::ranges::transform(ablationModels(ablation, whole), std::back_inserter(names), &NamedRecipe::name);
    return names;
}

bool saysOfRun(const plumbline::Run& run, const char* words) {
    return std::ranges::any_of(run.notes,
                               [words](const Message& note) { return note.english().contains(words); });
}

TEST(Ablation, RepeatsAWholeSetForEachYearAndSeed) {
    std::vector<Message> notes;
    const auto runs = ablationRuns(smallDam({.days = 1900}),
                                   {ablationModels(Ablation::ArchDam, {}), quickRequest("hst"), 2, 2}, notes);
    ASSERT_EQ(runs.size(), 17 * 2 * 2);
    EXPECT_EQ(runs[16].request.recipe, builtInRecipe("m13-loads"));
    EXPECT_EQ(runs[17].request.seed.value, runs[0].request.seed.value + 1);
    EXPECT_EQ(runs[34].request.seed.value, runs[0].request.seed.value);
    EXPECT_EQ(runs[34].request.testFrom, *runs[0].request.testTo + 1);
}

TEST(Ablation, SwitchesOffOnlyTheStagesThatARecipeHasAndCanSpare) {
    EXPECT_THAT(modelNames(Ablation::Stages, builtInRecipe("m0")),
                ElementsAre("m0", "m0, neighbours=none", "m0, decomposition=none", "m0, factors=none",
                            "m0, screening=none", "m0, regressor=linear", "m0, tuner=none"));
    Recipe guarded = builtInRecipe("m9");
    guarded.guard = Guard::Ridge;
    EXPECT_THAT(modelNames(Ablation::Stages, guarded),
                ElementsAre("m9 + ridge", "m9, guard=none", "m9, regressor=ridge", "m9 + ridge, tuner=none"));
    for (const Recipe& recipe : builtInRecipes()) {
        for (const NamedRecipe& model : ablationModels(Ablation::Stages, recipe)) {
            EXPECT_NO_THROW(model.recipe.validate()) << model.name;
        }
    }
}

TEST(Gains, PoolSeedsFirstAndThenGiveStudentsInterval) {
    const auto one = [](const char* point, double ratio) {
        return GainCase{.point = point, .relativeRmse = ratio};
    };
    // The points' logarithms are 1, 2 and 3, and t at 2 degrees of freedom is 4.303.
    const PooledRatio ratio = pooledRatio(
        std::vector{one("A", 1), one("A", std::exp(2)), one("B", std::exp(2)), one("C", std::exp(3))});
    EXPECT_NEAR(std::log(ratio.mean), 2, 1e-12);
    EXPECT_NEAR(std::log(ratio.upper), 2 + 4.302653 / std::sqrt(3), 1e-6);
    EXPECT_TRUE(std::isnan(pooledRatio(std::vector{one("A", 2)}).lower));
}

TEST(Gains, PairEachRunWithTheReferenceOfItsSeed) {
    const Gains gains = gainsOf({madeUpRun("R1", {.bias = 1}), madeUpRun("R2", {.recipe = "m9", .bias = 2}),
                                 madeUpRun("R3", {.seed = {2}, .bias = 4}),
                                 madeUpRun("R4", {.recipe = "m9", .seed = {2}, .bias = 2})});
    ASSERT_EQ(gains.models.size(), 2);
    EXPECT_EQ(gains.seeds, 2);
    EXPECT_NEAR(gains.models[1].cases.at(0).relativeRmse, 2, 1e-6);
    EXPECT_NEAR(gains.models[1].cases.at(1).relativeRmse, 0.5, 1e-6);
}

TEST(Guard, ActsOnlyIfAskedAndItsPartIsTheRidgeRecipe) {
    const Record record = smallDam();
    RunRequest request = quickRequest("m11-loads");
    request.recipe.tuner = Tuner::None;
    EXPECT_FALSE(trainAfresh(record, request).points[0].guardShare);
    EXPECT_FALSE(request.recipe.extrapolates());
    request.recipe.guard = Guard::Ridge;
    const GuardShare share = trainAfresh(record, request).points[0].guardShare.value();
    EXPECT_NEAR(share.ridgeRmse, trainAfresh(record, quickRequest("ridge")).points[0].test.rmse, 1e-6);
    EXPECT_NEAR(share.ridge, 1, 0.1);
    request.protocol = Protocol::Published;
    EXPECT_TRUE(trainAfresh(record, request).points[0].guardShare);
}

TEST(Tuning, KeepsToTheUsersRangeAndSaysWhenItBinds) {
    RunRequest request = quickRequest("pso-lssvm");
    request.recipe.screening = Screening::None;
    setRecipeField(request.recipe, "lssvm.penalty", "0.0001..0.001");
    EXPECT_EQ(parseRecipe(formatRecipe(request.recipe)), request.recipe);
    const plumbline::Run run = trainAfresh(smallDam(), request);
    const ModeFit& fit = run.groups[0].modes[0];
    EXPECT_NEAR(fit.parameters.at("lssvm.penalty"), 0.001, 1e-9);
    EXPECT_THAT(fit.atEdge, testing::Contains("lssvm.penalty"));
    EXPECT_TRUE(saysOfRun(run, "top of its range"));
    setRecipeField(request.recipe, "lssvm.penalty", "3..2");
    EXPECT_THAT(errorOf([&] { request.recipe.validate(); }), HasSubstr("lower value"));
}

TEST(PublishedRun, ReportsTheEpochsItKeptAndThatItChoseOnTheTest) {
    RunRequest request = quickRequest("m3");
    request.protocol = Protocol::Published;
    request.recipe.tuner = Tuner::None;
    request.recipe.settings["net.epochs"] = 300;
    request.recipe.settings["net.patience"] = 2;
    const plumbline::Run run = trainAfresh(smallDam(), request);
    const ModeFit& fit = run.groups[0].modes[0];
    EXPECT_EQ(fit.parameters.at("net.epochs") + 2, fit.log.validationLoss.size());
    EXPECT_EQ(fit.rankings[0].curve.judgedOn, Period::Test);
    EXPECT_TRUE(saysOfRun(run, "raw readings"));
}

TEST(Recipe, TakesNamedNeighboursAndAGivenLag) {
    RunRequest request = quickRequest("neighbours");
    for (const auto& [key, value] :
         {std::pair("named", "c,A"), std::pair("factors", "htht"), std::pair("lag", "10")}) {
        setRecipeField(request.recipe, key, value);
    }
    const plumbline::Run run = trainAfresh(smallDam(), request);
    std::vector<std::string> names;
    std::ranges::transform(run.groups[0].modes[0].factors, std::back_inserter(names), &Factor::name);
    EXPECT_THAT(std::vector(names.end() - 4, names.end()), ElementsAre("T(8–10)", "θ", "ln θ", "C"));
}

TEST(Recipe, NamesTheLayerThatIsWrong) {
    Recipe recipe = builtInRecipe("own-network");
    for (const auto& [layers, why] :
         {std::pair("gru,mamba", "Layer 2"), std::pair("dense units=0", "whole number"),
          std::pair("gru size=3", "units"), std::pair("transformer units=6 heads=4", "multiple"),
          std::pair("[]", "from 1 to")}) {
        setRecipeField(recipe, "layers", layers);
        EXPECT_THAT(errorOf([&] { recipe.validate(); }), HasSubstr(why));
    }
}

TEST(ImportedRun, IsScoredOnTheRecordsReadingsAndHoldsNoModel) {
    const Record record = smallDam();
    DailySeries predicted = record.point("A").daily();
    for (double& value : predicted.values) {
        value += 0.25;
    }
    const plumbline::Run run = importedRun(record, std::vector<ForeignPredictions>{{"a", predicted}},
                                           {.name = "Theirs", .testFrom = predicted.days[100]});
    EXPECT_EQ(run.points[0].test.n, predicted.size() - 100);
    EXPECT_NEAR(run.points[0].test.rmse, 0.25, 1e-12);
    EXPECT_TRUE(std::isnan(run.points[0].testCoverage));
    EXPECT_FALSE(isOutOfDate(run, record));
    EXPECT_THAT(errorOf([&] { trainAfresh(record, run.request); }), HasSubstr("another tool"));
}

} // namespace
} // namespace plumbline
