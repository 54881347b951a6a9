#include "core/base/random.h"
#include "core/watch/corrected.h"
#include "core/watch/data_care.h"
#include "core/watch/what_if.h"
#include "tests/core/watch/watched_dam.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

Drift driftOf(const WatchedDam& dam, const std::string& point) {
    return recentDrift(
               correctedReadings(dam.surveillance.modelOf(point)->frozen.predict(dam.record, DayRange{})))
        .value();
}

TEST(Drift, ARecordedReplacementIsNeitherDriftNorAnAlert) {
    WatchedDam dam = watchedDam();
    const Day replaced = dam.last - 200;
    plantStep(dam.record.point("A"), replaced, -7.5);
    ASSERT_EQ(dam.finding("A").status, Status::Alert);

    const OffsetEstimate estimate = estimateOffset(dam.record, "A", replaced, Progress{});
    EXPECT_NEAR(estimate.offset, -7.5, estimate.margin);
    EXPECT_LT(estimate.margin, 0.15);
    addCorrection(dam.record, {Correction::Kind::Replacement, "A", startOf(replaced), 0, estimate.offset});
    EXPECT_NE(dam.finding("A").status, Status::Alert);
    const Drift drift = driftOf(dam, "A");
    EXPECT_NEAR(drift.rate, 0, drift.margin);
    EXPECT_LT(drift.margin, 0.1);
}

TEST(Drift, OneThatBeganLatelyIsSignificant) {
    WatchedDam dam = watchedDam();
    plantDrift(dam.record.point("A"), dam.last - 365, 2);
    const Drift drift = driftOf(dam, "A");
    EXPECT_NEAR(drift.rate, 1, 0.2);
    EXPECT_LT(drift.margin, drift.rate);
}

TEST(Drift, ItsIntervalCoversTheTruthInAutocorrelatedNoise) {
    constexpr int trials = 100;
    Random random(Seed{11});
    int covered = 0;
    for (int trial = 0; trial < trials; ++trial) {
        DailySeries series;
        double wander = random.normal();
        for (Day day = 0; day < 730; day += 7) {
            wander = 0.85 * wander + std::sqrt(1 - 0.85 * 0.85) * random.normal();
            series.days.push_back(day);
            series.values.push_back(0.8 * day / daysPerYear + wander + 0.3 * random.normal());
        }
        const Drift drift = recentDrift(series).value();
        covered += std::abs(drift.rate - 0.8) < drift.margin ? 1 : 0;
    }
    // Least squares with independent errors would cover about half.
    EXPECT_GE(covered, 88);
}

TEST(DataCare, SuggestsPlantedFaultsUntilTheyAreAcceptedOrRejected) {
    WatchedDam dam;
    const auto suggest = [&] { return findFaults(dam.record, Progress{}); };
    EXPECT_TRUE(suggest().empty());
    const std::vector<Day> days = dam.record.point("A").daily().days;
    changeReadings(dam.record.point("A"),
                   [&](Day day, double value) { return value + (day == days[90] ? 1 : 0); });
    plantStep(dam.record.point("A"), days[300], -1.5);
    const Series raw = dam.record.point("A").readings;

    const std::vector<Suggestion> found = suggest();
    ASSERT_EQ(found.size(), 2);
    EXPECT_EQ(std::tie(found[0].kind, found[0].day), std::tuple(Suggestion::Kind::Spike, days[90]));
    EXPECT_EQ(std::tie(found[1].kind, found[1].day), std::tuple(Suggestion::Kind::Step, days[300]));
    EXPECT_NEAR(found[1].size, -1.5, 0.1);
    EXPECT_TRUE(isSettled(found[0], dam.record, {found[0]}));
    EXPECT_FALSE(isSettled(found[1], dam.record, {found[0]}));
    for (const Suggestion& suggestion : found) {
        addCorrection(dam.record, correctionFor(suggestion, {}));
        EXPECT_TRUE(isSettled(suggestion, dam.record, {}));
    }
    EXPECT_TRUE(suggest().empty());
    EXPECT_EQ(dam.record.point("A").readings, raw);
}

TEST(DataCare, RemovingEveryCorrectionRestoresTheRecord) {
    const Record original = smallDam();
    Record record = original;
    const Instant start = startOf(record.span()->first);
    addCorrection(record, {Correction::Kind::Mask, "level", start, start + secondsPerDay});
    addCorrection(record, {Correction::Kind::Replacement, "B", start, start, 2});
    addCorrection(record, {.kind = Correction::Kind::Event, .first = start, .note = "Earthquake"});
    EXPECT_THAT(errorOf([&] { addCorrection(record, {Correction::Kind::Mask, "A", start + 1, start + 2}); }),
                testing::HasSubstr("has no reading"));
    ASSERT_EQ(correctionsOf(record).size(), 3);
    for (const Correction& correction : correctionsOf(record)) {
        removeCorrection(record, correction);
    }
    EXPECT_EQ(record, original);
}

TEST(WhatIf, FollowsTheDamsOwnLawAndWarnsBeyondExperience) {
    WatchedDam dam = watchedDam();
    const auto expect = [&](double level, double air) {
        Scenario scenario{dam.last + 200, {{dam.record.load(LoadKind::Level)->name, level}}};
        scenario.loads[dam.record.load(LoadKind::Air)->name] = air;
        return whatIf(dam.record, dam.surveillance, scenario, Progress{}).front();
    };
    const Expectation low = expect(135, 10);
    EXPECT_NEAR(expect(145, 10).value - low.value, (45 * 45 - 35 * 35) / 150.0, 0.15);
    EXPECT_NEAR(expect(135, 14).value - low.value, -0.3 * 4 * (1 - std::pow(11 / 12.0, 7)), 0.1);
    EXPECT_TRUE(low.caution.empty());
    const Expectation flood = expect(165, 10);
    EXPECT_FALSE(flood.caution.empty());
    EXPECT_GT(flood.upper - flood.lower, low.upper - low.lower);

    dam.record.point("A").replacements.push_back({dam.last, 5});
    EXPECT_NEAR(expect(135, 10).value, low.value + 5, 1e-9);
    EXPECT_THROW(whatIf(dam.record, dam.surveillance,
                        {earliestDay, {{dam.record.load(LoadKind::Level)->name, 140}}}, Progress{}),
                 Error);
}

} // namespace
} // namespace plumbline
