#include "core/study/survey/correlations.h"
#include "core/study/survey/importance.h"
#include "core/study/survey/lags.h"
#include "core/study/survey/mode_survey.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

#include <numbers>

namespace plumbline {
namespace {

using testing::ElementsAre;

Correlations correlateAll(const Record& record, Likeness measure) {
    StageCache cache;
    return correlate(record, {record.pointNames(), measure}, cache, {});
}

TEST(Correlations, PairPointsThatWereNeverReadOnOneDay) {
    Record record = smallDam({.days = 300});
    changeReadings(record.point("A"), [](Day day, double value) { return day % 2 == 0 ? value : missing; });
    changeReadings(record.point("B"), [](Day day, double value) { return day % 2 == 1 ? -value : missing; });
    EXPECT_NEAR(correlateAll(record, Likeness::Pearson).values(0, 1), -1, 0.01);
    EXPECT_GT(correlateAll(record, Likeness::Mic).values(0, 1), 0.9);
}

TEST(Correlations, SayWhenAPairSharesNoPeriod) {
    Record record = smallDam({.days = 300});
    const Day middle = record.span()->first + 150;
    changeReadings(record.point("A"), [&](Day day, double value) { return day < middle ? value : missing; });
    changeReadings(record.point("B"), [&](Day day, double value) { return day > middle ? value : missing; });
    for (const Likeness measure : {Likeness::Mic, Likeness::Pearson, Likeness::Dtw}) {
        const Correlations found = correlateAll(record, measure);
        EXPECT_TRUE(std::isnan(found.values(0, 1)));
        EXPECT_GT(found.values(2, 3), 0);
        EXPECT_EQ(found.notes.size(), 1U);
    }
}

TEST(Groups, HoldOnlyPointsThatAreAllAlike) {
    const Matrix chain{{1, 0.95, 0.5, missing}, {0.95, 1, 0.97, 0}, {0.5, 0.97, 1, 0}, {missing, 0, 0, 1}};
    const Correlations correlations{{{"A", "B", "C", "D"}}, chain};
    EXPECT_THAT(proposeGroups(correlations, 0.9), ElementsAre(PointGroup{"G1", {"B", "C"}}));
    EXPECT_THAT(proposeGroups(correlations, 0.4), ElementsAre(PointGroup{"G1", {"A", "B", "C"}}));
}

TEST(Lags, FindAPlantedDelayBehindTheReservoirAndLeaveOutAStuckPoint) {
    Record record = smallDam();
    const DailySeries air = record.load(LoadKind::Air)->daily();
    const DailySeries level = record.load(LoadKind::Level)->daily();
    changeReadings(record.point("A"), [&](Day day, double) { return 3 * level.on(day) - air.on(day - 17); });
    changeReadings(record.point("B"), [](Day, double) { return 1.0; });
    StageCache cache;
    const Lags lags = findLags(record, {.targets = {"A", "B"}}, cache, {});
    ASSERT_EQ(lags.points.size(), 1U);
    EXPECT_EQ(lags.points[0].adjusted.lag, 17);
    EXPECT_NEAR(lags.points[0].adjusted.cosine, -1, 1e-9);
    EXPECT_THAT(lags.notes.at(0).english(), testing::StartsWith("B is left out"));

    std::erase_if(record.loads, [](const Load& load) { return load.kind == LoadKind::Air; });
    EXPECT_THAT(errorOf([&] { findLags(record, {.targets = {"A"}}, cache, {}); }),
                testing::HasSubstr("air temperature"));
}

TEST(Importance, GoesToTheLoadThatMovesThePoint) {
    Record record = smallDam();
    const DailySeries air = record.load(LoadKind::Air)->daily();
    const DailySeries level = record.load(LoadKind::Level)->daily();
    changeReadings(record.point("A"), [&](Day day, double) { return level.on(day); });
    changeReadings(record.point("B"), [&](Day day, double) { return air.on(day); });
    StageCache cache;
    const std::vector<Importance> found = findImportance(record, {.targets = {"A", "B"}}, cache, {});
    EXPECT_GT(found.at(0).shares.at(FactorKind::Hydrostatic), 0.7);
    EXPECT_GT(found.at(1).shares.at(FactorKind::Thermal), 0.7);
}

TEST(ModeSurvey, GivesEachTonesPeriodShareAndAmplitude) {
    Record record = smallDam();
    changeReadings(record.point("A"), [](Day day, double) {
        return 2 * std::sin(2 * std::numbers::pi * day / 100) + std::sin(2 * std::numbers::pi * day / 10);
    });
    const ModeSurvey survey = surveyModes(record, record.point("A"), {}, {Decomposition::Smvmd, 2}, {});
    ASSERT_EQ(survey.modeCount(), 2);
    EXPECT_NEAR(survey.parts[0].period, 100, 3);
    EXPECT_NEAR(survey.parts[1].period, 10, 0.1);
    EXPECT_NEAR(survey.parts[0].share, 0.8, 0.02);
    Index peak = 0;
    EXPECT_NEAR(survey.parts[1].amplitudes.maxCoeff(&peak), 1, 0.25);
    EXPECT_NEAR(survey.periods[peak], 10, 0.2);
    EXPECT_EQ(survey.seriesOf(survey.parts[0], 0).days, record.point("A").daily().days);
}

} // namespace
} // namespace plumbline
