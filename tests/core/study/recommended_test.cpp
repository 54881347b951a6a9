#include "core/study/response.h"
#include "core/study/simulation/site_weather.h"
#include "tests/core/study/runs.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> loadsRead(const Record& record, std::string_view recipe = "recommended") {
    std::vector<std::string> names;
    const auto run = trainAfresh(record, quickRequest(recipe));
    std::ranges::transform(run.groups[0].inputs.loads.loads, std::back_inserter(names), &PlannedLoad::name);
    return names;
}

Record damWithEveryLoad() {
    Record record = smallDam({.days = 1100, .interval = 3});
    addFurtherLoads(record);
    return record;
}

TEST(FurtherLoads, FollowThePointsQuantityUnlessTheUserChooses) {
    Record record = damWithEveryLoad();
    EXPECT_THAT(loadsRead(record), ElementsAre("level", "air", "rain", "tailwater", "concrete", "pumping"));
    EXPECT_THAT(loadsRead(record, "hstt"), ElementsAre("level", "air"));
    record.point("A").kind.quantity = Quantity::Displacement;
    EXPECT_THAT(loadsRead(record), ElementsAre("level", "air", "tailwater", "concrete", "pumping"));
    record.point("A").kind.quantity = Quantity::PiezometricLevel;
    EXPECT_THAT(loadsRead(record), ElementsAre("level", "air", "rain", "tailwater", "pumping"));
    record.point("A").loads = {"Concrete", "rain"};
    EXPECT_THAT(loadsRead(record), ElementsAre("rain", "concrete"));
    EXPECT_THAT(loadsRead(record, "hst"), ElementsAre("level"));
}

TEST(FurtherLoads, EachGetsItsOwnPart) {
    Record record = damWithEveryLoad();
    const DayRange span = *record.span();
    const auto responseTo = [&](const char* name, double timeConstant) {
        const DailySeries daily = record.findLoad(name)->daily();
        return Timeline(daily.days, daily.values, {}).filtered(span, timeConstant);
    };
    const std::map<FactorKind, Vector> planted{{FactorKind::Rain, responseTo("rain", 12)},
                                               {FactorKind::Tailwater, responseTo("tailwater", 3)},
                                               {FactorKind::OtherLoad, -responseTo("pumping", 15)}};
    for (const auto& [kind, part] : planted) {
        changeReadings(record.point("A"),
                       [&, &added = part](Day day, double value) { return value + added[day - span.first]; });
    }
    const auto run = trainAfresh(record, quickRequest("recommended"));
    const Predictions test = run.points[0].predictions().within(run.periods.test);
    const Eigen::ArrayXi rows = Eigen::ArrayXi::Map(test.days.data(), std::ssize(test.days)) - span.first;
    for (const auto& [kind, part] : planted) {
        EXPECT_GT(correlation(test.parts.at(kind), Vector(part(rows))), 0.97) << nameOf(kind);
    }
    EXPECT_LT(run.points[0].test.rmse, 0.15);
}

TEST(FurtherLoads, OneThatHasStoppedIsLeftOutAndCostsNoReading) {
    Record record = damWithEveryLoad();
    const Day stop = periodsFor(record, quickRequest("recommended")).test.first - 100;
    changeReadings(record.instrument("concrete"),
                   [stop](Day day, double value) { return day < stop ? value : missing; });
    const auto run = trainAfresh(record, quickRequest("recommended"));
    EXPECT_EQ(run.points[0].leftOut, 0);
    EXPECT_THAT(run.notes, Contains(testing::ResultOf([](const Message& note) { return note.english(); },
                                                      HasSubstr("concrete"))));
}

TEST(FurtherLoads, ADrySeasonIsNoGapWhereOnlyRainyDaysAreNoted) {
    Record record = damWithEveryLoad();
    changeReadings(record.instrument("rain"),
                   [](Day day, double value) { return value > 0 && day % 365 > 100 ? value : missing; });
    EXPECT_THAT(loadsRead(record), Contains("rain"));
    EXPECT_EQ(trainAfresh(record, quickRequest("recommended")).points[0].leftOut, 0);
}

TEST(Recommended, ModelsARecordWithoutALevel) {
    Record record = smallDam({.days = 900});
    const DailySeries air = record.load(LoadKind::Air)->daily();
    changeReadings(record.point("A"), [&](Day day, double value) { return 0.3 * air.on(day) + value / 100; });
    std::erase_if(record.loads, [](const Load& load) { return load.kind == LoadKind::Level; });
    const auto run = trainAfresh(record, quickRequest("recommended"));
    EXPECT_LT(run.points[0].test.rmse, 0.1);
    EXPECT_THAT(run.notes.front().english(), HasSubstr("no reservoir level"));
    EXPECT_TRUE(responsesOf(run, record, "A", Progress{}).toLevel.empty());
}

TEST(Recommended, TreatsSmoothMovementsAsPassingWhetherReadDailyOrWeekly) {
    std::array<double, 2> errors{};
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Record record = smallDam({.seed = {seed}, .days = 2500});
        const DayRange span = *record.span();
        Vector wander = fadingNoise(span.length(), 40, {seed});
        for (Index i = 1; i < wander.size(); ++i) {
            wander[i] = std::lerp(wander[i - 1], wander[i], 1.0 / 30);
        }
        changeReadings(record.point("A"),
                       [&](Day day, double value) { return value + 5 * wander[day - span.first]; });
        RunRequest request = quickRequest("recommended");
        request.testFrom = span.last - 700;
        for (double& error : errors) {
            error +=
                trainAfresh(record, request).points[0].test.rmse / (5 * rootMeanSquare(wander.tail(700))) / 4;
            changeReadings(record.point("A"), [&](Day day, double value) {
                return day % 7 == 0 || day >= request.testFrom ? value : missing;
            });
        }
    }
    EXPECT_LT(errors[0], 1.3);
    EXPECT_LT(errors[0], 1.05 * errors[1]);
}

TEST(Recommended, FollowsAThreshold) {
    Record record = smallDam({.days = 1200});
    const DailySeries level = record.load(LoadKind::Level)->daily();
    const Vector delayed = Timeline(level.days, level.values, {}).filtered(level.span(), 20);
    changeReadings(record.point("A"), [&](Day day, double value) {
        return std::max(delayed[day - level.days.front()], 141.0) + value / 1000;
    });
    EXPECT_LT(trainAfresh(record, quickRequest("recommended")).points[0].test.rmse,
              0.25 * trainAfresh(record, quickRequest("hst")).points[0].test.rmse);
}

TEST(OwnPeriods, FitEachPointsSpanUnlessItReadsItsNeighbours) {
    Record record = smallDam({.days = 900});
    const Day middle = record.span()->first + 450;
    changeReadings(record.point("B"),
                   [middle](Day day, double value) { return day < middle ? value : missing; });
    changeReadings(record.point("C"),
                   [middle](Day day, double value) { return day > middle + 300 ? value : missing; });
    const auto run = trainAfresh(record, quickRequest("hst", {"A", "B", "C"}));
    for (const char* point : {"A", "B", "C"}) {
        const auto alone = trainAfresh(record, quickRequest("hst", {point}));
        EXPECT_EQ(run.periodsOf(point), alone.periods);
        EXPECT_EQ(run.resultOf(point)->test.rmse, alone.points[0].test.rmse);
        const Predictions test = alone.points[0].predictions().within(alone.periods.test);
        EXPECT_TRUE(predict(run, record, point, test.days).upper.isApprox(test.upper, 1e-4));
    }
    EXPECT_TRUE(trainAfresh(record, quickRequest("neighbours", {"A", "D"})).hasOneTestDate());
}

TEST(Bands, GrowWithTheTimeSinceCalibration) {
    Record record = smallDam({.days = 3000, .interval = 3});
    Random random({1});
    double walk = 0;
    changeReadings(record.point("A"),
                   [&](Day, double value) { return value + (walk += 0.3 * random.normal()); });
    for (const char* recipe : {"hstt", "recommended"}) {
        const auto run = trainAfresh(record, quickRequest(recipe));
        const Predictions test = run.points[0].predictions().within(run.periods.test);
        const Vector widths = test.upper - test.lower;
        EXPECT_GT(widths.tail(10).mean(), 1.15 * widths.head(10).mean()) << recipe;
    }
}

TEST(Responses, RecoverThePlantedCurves) {
    const Record record = smallDam({.days = 1500});
    const Responses responses =
        responsesOf(trainAfresh(record, quickRequest("recommended")), record, "A", Progress{});
    EXPECT_NEAR(responses.levels->highest, 152, 0.7);
    const ResponseCurve& winter = responses.toLevel.at(0);
    const Vector planted = (winter.x.array() - 100).square() / 150;
    const Vector departures = (winter.expected - planted).segment(6, 25);
    EXPECT_LT(departures.maxCoeff() - departures.minCoeff(), 0.2);
    EXPECT_NEAR(winter.expected[18] - responses.toLevel.at(1).expected[18], 0.3 * 18, 0.4);
    EXPECT_TRUE((winter.lower.array() < winter.expected.array()).all());
    // The concrete lags the air, so at one temperature it is colder in spring.
    EXPECT_GT(responses.toSeason.at(0).expected[90], responses.toSeason.at(1).expected[90] + 0.5);
    EXPECT_THAT(errorOf([&] {
                    responsesOf(trainAfresh(record, quickRequest("neighbours")), record, "A", Progress{});
                }),
                HasSubstr("loads alone"));
}

} // namespace
} // namespace plumbline
