#include "core/study/stages/factor_choice.h"
#include "tests/core/study/runs.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string notesOf(const Run& run) {
    std::string text;
    for (const Message& note : run.notes) {
        text += note.english() + "\n";
    }
    return text;
}

std::string failureOf(const Record& record, const RunRequest& request) {
    return errorOf([&] { trainAfresh(record, request); });
}

void silenceFrom(Instrument& instrument, Day first) {
    changeReadings(instrument, [first](Day day, double value) { return day < first ? value : missing; });
}

TEST(Pipeline, SplitsTheReadingDaysIntoFifths) {
    Record record = smallDam();
    record.points[0].readings = toSeries(
        record.load(LoadKind::Level)->daily().within({record.span()->first, record.span()->first + 99}));
    const Periods periods = periodsFor(record, quickRequest("hst"));
    EXPECT_THAT((std::vector{periods.train.length(), periods.validation.length(), periods.test.length()}),
                ElementsAre(64, 16, 20));
}

TEST(Pipeline, HsttFindsThePlantedTimeConstantAndReachesTheNoise) {
    const auto run = trainAfresh(smallDam({.days = 900}), quickRequest("hstt"));
    EXPECT_THAT(run.groups[0].inputs.loads.terms,
                testing::Contains(testing::Field(&LoadTerm::timeConstant, testing::AnyOf(10, 14))));
    EXPECT_LT(run.points[0].test.rmse, 0.1);
    EXPECT_GT(run.points[0].testCoverage, poorCoverage);
    const Predictions all = run.points[0].predictions();
    EXPECT_TRUE(all.predicted.isApprox(sumOf(all.parts)));
}

TEST(Pipeline, ValidationPredictionsAreHeldOut) {
    Record record = smallDam();
    const auto before = trainAfresh(record, quickRequest("hst"));
    changeReadings(record.point("A"), [&](Day day, double value) {
        return value + (before.periods.validation.contains(day) ? 3 : 0);
    });
    const auto after = trainAfresh(record, quickRequest("hst"));
    EXPECT_NEAR(after.points[0].validation.bias, before.points[0].validation.bias + 3, 1e-9);
}

TEST(Pipeline, ModesSumToTheReadingsAndToThePrediction) {
    RunRequest request = quickRequest("m0");
    request.recipe.regressor = "linear";
    for (const Protocol protocol : {Protocol::Causal, Protocol::Published}) {
        request.protocol = protocol;
        const Predictions all = trainAfresh(smallDam(), request).points[0].predictions();
        ASSERT_EQ(all.measuredModes.cols(), 2);
        EXPECT_TRUE(all.measuredModes.rowwise().sum().isApprox(all.measured));
        EXPECT_TRUE(all.predictedModes.rowwise().sum().isApprox(all.predicted));
    }
}

TEST(Pipeline, PublishedRunsSaySoAndPredictNothingNew) {
    RunRequest request = quickRequest("hst");
    request.protocol = Protocol::Published;
    const auto run = trainAfresh(smallDam(), request);
    EXPECT_EQ(run.notes.front(), publishedCaveat());
    EXPECT_THAT(errorOf([&] { predict(run, smallDam(), "A", {}); }), HasSubstr("causal"));
}

TEST(Pipeline, TheCacheChangesNoResult) {
    RunRequest request = quickRequest("m0");
    request.recipe.regressor = "linear";
    StageCache cache;
    const Vector first = train(smallDam(), request, cache, Progress{}).points[0].predictions().predicted;
    EXPECT_TRUE(first == train(smallDam(), request, cache, Progress{}).points[0].predictions().predicted);
    const Record other = smallDam({.seed = {2}});
    EXPECT_EQ(train(other, request, cache, Progress{}).points[0].test.rmse,
              trainAfresh(other, request).points[0].test.rmse);
}

TEST(Pipeline, EditsPutARunOutOfDateButAppendingDoesNot) {
    Record record = smallDam({.days = 400});
    const auto run = trainAfresh(record, quickRequest("hst"));
    EXPECT_FALSE(isOutOfDate(run, smallDam({.days = 450})));
    record.point("B").replacements.push_back({run.periods.test.first, 1});
    EXPECT_FALSE(isOutOfDate(run, record));
    record.point("A").replacements.push_back({run.periods.test.first, 1});
    EXPECT_TRUE(isOutOfDate(run, record));
}

TEST(Pipeline, KeepsTickedFactors) {
    RunRequest request = quickRequest("htt");
    request.recipe.keep = {{"H²", "T(7–15)"}};
    EXPECT_EQ(trainAfresh(smallDam(), request).groups[0].modes[0].factors.size(), 2);
    request.recipe.keep = {{"T9"}};
    EXPECT_THAT(failureOf(smallDam(), request), HasSubstr("\"T9\""));
}

TEST(Pipeline, SpreadsAFewCountsOverAllFactors) {
    EXPECT_THAT(countsToTry(19, 6), ElementsAre(1, 4, 7, 10, 14, 19));
    EXPECT_THAT(countsToTry(4, 0), ElementsAre(1, 2, 3, 4));
}

TEST(PipelineFallback, SeasonsStandInForAir) {
    Record record = smallDam();
    std::erase_if(record.loads, [](const Load& load) { return load.kind == LoadKind::Air; });
    const auto run = trainAfresh(record, quickRequest("htat"));
    EXPECT_THAT(notesOf(run), HasSubstr("seasons stand in"));
    EXPECT_EQ(run.points[0].test.rmse, trainAfresh(record, quickRequest("hst")).points[0].test.rmse);
}

TEST(PipelineFallback, NamesANeighbourThatStopsReporting) {
    Record record = smallDam();
    RunRequest request = quickRequest("neighbours");
    request.recipe.neighbours = Neighbours::All;
    silenceFrom(record.point("C"), record.span()->last - 30);
    silenceFrom(record.point("D"), record.span()->first + 100);
    const auto run = trainAfresh(record, request);
    EXPECT_THAT(notesOf(run), HasSubstr("calibration period: D."));
    EXPECT_THAT(notesOf(run), HasSubstr("lack of C"));
    EXPECT_GT(run.points[0].leftOut, 20);
}

TEST(PipelineFallback, ACopyIsNoNeighbour) {
    Record record = smallDam();
    record.points.resize(2);
    record.point("B").copyOf = "A";
    EXPECT_THAT(failureOf(record, quickRequest("neighbours")), HasSubstr("A has no neighbour"));
    EXPECT_THAT(notesOf(trainAfresh(record, quickRequest("m10"))), HasSubstr("modelled without any"));
}

TEST(PipelineFallback, AWholeDamRunGoesOnWithoutABrokenPoint) {
    Record record = smallDam();
    changeReadings(record.point("B"), [](Day, double) { return 7; });
    RunRequest request = quickRequest("hst", {"c", "B", "A"});
    EXPECT_THAT(failureOf(record, request), HasSubstr("B is constant at 7"));
    request.leaveOutUnfit = true;
    const auto run = trainAfresh(record, request);
    EXPECT_THAT(run.request.targets, ElementsAre("C", "A"));
    EXPECT_THAT(notesOf(run), HasSubstr("B is left out"));
}

TEST(PipelineRefusal, NamesTheCause) {
    Record record = smallDam();
    EXPECT_THAT(failureOf(smallDam({.days = 20}), quickRequest("hst")), HasSubstr("too few readings"));
    RunRequest request = quickRequest("m9");
    request.recipe.settings["net.window"] = 60;
    EXPECT_THAT(failureOf(smallDam({.days = 80}), request), HasSubstr("window of 60"));
    request = quickRequest("hst");
    request.testFrom = record.span()->last + 1;
    EXPECT_THAT(failureOf(record, request), HasSubstr("no readings to test on"));
    changeReadings(*record.load(LoadKind::Level), [last = record.span()->last](Day day, double value) {
        return day < last - 200 || day == last ? value : missing;
    });
    EXPECT_THAT(failureOf(record, quickRequest("hst")), HasSubstr("values of level are missing"));
    silenceFrom(*record.load(LoadKind::Level), record.span()->first);
    EXPECT_THAT(failureOf(record, quickRequest("hst")), HasSubstr("needs the reservoir level"));
}

} // namespace
} // namespace plumbline
