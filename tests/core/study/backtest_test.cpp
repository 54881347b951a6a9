#include "core/study/across_points.h"
#include "core/study/backtest.h"
#include "tests/core/study/runs.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// From 2020 to the end of 2024.
Record fiveYears() {
    return smallDam({.days = 1826, .interval = 6});
}

Backtest backtestOf(const Record& record, std::vector<std::string> targets, int years, int ahead = 1) {
    StageCache cache;
    return backtest(
        record,
        {{builtInRecipe("hstt"), builtInRecipe("hst")}, {.targets = std::move(targets)}, years, ahead}, cache,
        Progress{});
}

std::vector<std::string> labelsOf(const Backtest& tested, Grouping grouping) {
    std::vector<std::string> labels;
    for (const BacktestGroup& group : grouped(tested, grouping)) {
        labels.push_back(group.label.english());
    }
    return labels;
}

TEST(Backtest, EachCaseIsTheRunOnThoseDates) {
    const Record record = fiveYears();
    const Backtest tested = backtestOf(record, {"A", "B"}, 2);
    ASSERT_EQ(tested.recipes[0].cases.size(), 4);
    double product = 1;
    for (const BacktestCase& one : tested.recipes[0].cases) {
        RunRequest request{builtInRecipe("hstt"), {one.point}};
        request.testFrom = one.period.first;
        request.testTo = one.period.last;
        const PointResult own = trainAfresh(record, request).points[0];
        EXPECT_DOUBLE_EQ(one.rmse(), own.test.rmse);
        EXPECT_DOUBLE_EQ(one.coverage(), own.testCoverage);
        request.recipe = builtInRecipe("hst");
        product *= own.test.rmse / trainAfresh(record, request).points[0].test.rmse;
    }
    EXPECT_NEAR(pooled(tested.recipes[0].cases).relativeRmse, std::pow(product, 0.25), 1e-12);
    EXPECT_EQ(pooled(tested.recipes[1].cases).relativeRmse, 1);
}

TEST(Backtest, PoolsByYearByPointAndByMonthsAhead) {
    Record record = fiveYears();
    changeReadings(record.point("B"),
                   [](Day day, double value) { return dateOf(day).year < 2023 ? value : missing; });
    const Backtest tested = backtestOf(record, {"A", "B"}, 2, 2);
    EXPECT_THAT(labelsOf(tested, Grouping::Year), ElementsAre("2022", "2023", "2024"));
    EXPECT_THAT(labelsOf(tested, Grouping::Point), ElementsAre("A", "B"));
    const std::vector<BacktestGroup> quarters = grouped(tested, Grouping::Ahead);
    ASSERT_EQ(quarters.size(), 8);
    EXPECT_EQ(quarters.back().label.english(), "22–24");
    EXPECT_EQ(quarters.front().scores[0].cases, 3);
    EXPECT_EQ(quarters.back().scores[0].cases, 1);
}

TEST(Backtest, NamesThePointsThatAreTooShort) {
    Record record = fiveYears();
    changeReadings(record.point("B"),
                   [](Day day, double value) { return dateOf(day).year > 2022 ? value : missing; });
    EXPECT_THAT(backtestOf(record, {"A", "B"}, 1).notes.at(0).english(), HasSubstr("lack them: B"));
    EXPECT_THAT(errorOf([&] { backtestOf(record, {"B"}, 1); }), HasSubstr("two years of readings"));
    EXPECT_THAT(errorOf([&] { backtestOf(record, {"A"}, 0); }), HasSubstr("at least 1 year"));
}

TEST(MeanScores, AreOverTheSharedPointsOfEachUnit) {
    Record record = smallDam();
    record.point("C").unit = "m";
    const StoredRun plain{"R1", "hst", {}, trainAfresh(record, quickRequest("hst", {"A", "B", "C", "D"}))};
    const StoredRun better{"R2", "hstt", {}, trainAfresh(record, quickRequest("hstt", {"A", "B", "C"}))};
    const StoredRun narrow{"R3", "htt", {}, trainAfresh(record, quickRequest("htt"))};
    const std::vector<MeanScores> means = meanScores({plain, better, narrow}, record.pointNames(), record);
    ASSERT_EQ(means.size(), 4);
    const auto rmse = [](const StoredRun& stored, Index point) {
        return stored.run->points[point].test.rmse;
    };
    EXPECT_EQ(means[1].points, 2);
    EXPECT_NEAR(means[1].rmse, (rmse(better, 0) + rmse(better, 1)) / 2, 1e-12);
    EXPECT_NEAR(means[1].gain, 1 - (rmse(better, 0) / rmse(plain, 0) + rmse(better, 1) / rmse(plain, 1)) / 2,
                1e-12);
    EXPECT_EQ(means[3].unit, "m");
    EXPECT_TRUE(meanScores({narrow}, record.pointNames(), record).empty());
}

} // namespace
} // namespace plumbline
