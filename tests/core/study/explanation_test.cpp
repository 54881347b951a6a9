#include "core/base/packing.h"
#include "core/base/random.h"
#include "core/study/characteristic_values.h"
#include "core/study/explanation.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

#include <numbers>

namespace plumbline {
namespace {

using testing::HasSubstr;

Run trainedWithTerms(const Record& record, FactorSet factors, std::vector<std::string> terms) {
    StageCache cache;
    return train(record, {.recipe = {.factors = factors, .terms = std::move(terms)}, .targets = {"A"}}, cache,
                 {});
}

TEST(OwnTerms, GiveBackTheLawThatMadeTheReadings) {
    Record record = smallDam();
    const DailySeries level = record.load(LoadKind::Level)->daily();
    const Day first = record.point("A").daily().days.front();
    changeReadings(record.point("A"), [&](Day day, double) {
        return 7 + 0.02 * std::pow(level.on(day) - 100, 2) - 4 * std::exp(-(day - first + 1) / 90.0);
    });
    const auto run = unpack<plumbline::Run>(
        pack(trainedWithTerms(record, FactorSet::None, {"([level] - 100)^2", "exp(-t / 90)"})));
    const Explanation explanation = explain(run, record, "A", {});
    EXPECT_TRUE(explanation.equation->statistics.coefficients.isApprox(Eigen::Vector3d(7, 0.02, -4), 1e-8));
    EXPECT_EQ(explanation.equation->factors[0].kind(), FactorKind::Hydrostatic);
    EXPECT_EQ(explanation.equation->factors[1].kind(), FactorKind::Ageing);
    EXPECT_LT(run.points[0].test.rmse, 1e-6);
}

TEST(OwnTerms, NameFactorsAsTheyAreTypedAndRefuseWhatIsUnknown) {
    const Record record = smallDam();
    const auto run = trainedWithTerms(record, FactorSet::Htt, {"[H2] * [T(3-6)]"});
    EXPECT_EQ(explain(run, record, "A", {}).equation->factors.back(),
              (Factor{"[H2] * [T(3-6)]", FactorRole::OtherLoad}));
    EXPECT_THAT(errorOf([&] { trainedWithTerms(record, FactorSet::Hst, {"[B] * 2"}); }), HasSubstr("level"));
    EXPECT_THAT(errorOf([&] { trainedWithTerms(record, FactorSet::Hst, {"[H] * q"}); }),
                HasSubstr("not understood"));
}

TEST(Equation, IsRefusedOnceItsReadingsHaveChanged) {
    Record record = smallDam();
    const auto run = trainedWithTerms(record, FactorSet::Hst, {});
    changeReadings(record.point("A"), [](Day, double value) { return 2 * value; });
    EXPECT_THAT(errorOf([&] { explain(run, record, "A", {}); }), HasSubstr("edited"));
}

/// Ten years of weekly readings that follow `lasting`, with noise and a season that the model has missed.
std::optional<TimeEffect> judged(std::uint64_t seed, const std::function<double(double)>& lasting) {
    constexpr Index weeks = 522;
    Random random(Seed{seed});
    Predictions predictions{.measured = Vector(weeks),
                            .predicted = Vector::Zero(weeks),
                            .parts = {{FactorKind::Ageing, Vector::Zero(weeks)}}};
    for (Index week = 0; week < weeks; ++week) {
        const double years = predictions.days.emplace_back(7 * week) / daysPerYear;
        predictions.measured[week] =
            lasting(years) + 0.1 * random.normal() + 0.5 * std::sin(2 * std::numbers::pi * years);
    }
    predictions.lower = predictions.upper = predictions.predicted;
    return timeEffectOf(predictions);
}

TEST(TimeEffect, TellsCreepFromSettlingAndFromANewMovement) {
    using enum TimeEffect::Trend;
    int covered = 0;
    int steady = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const TimeEffect creep = *judged(seed, [](double years) { return 0.4 * years; });
        covered += std::abs(creep.rate - 0.4) <= creep.margin ? 1 : 0;
        steady += creep.trend == Steady ? 1 : 0;
        EXPECT_EQ(judged(seed, [](double years) { return 5 * (1 - std::exp(-years / 3)); })->trend,
                  Converging);
        EXPECT_EQ(judged(seed, [](double years) { return years > 9.5 ? -1 : 0; })->trend, Accelerating);
    }
    EXPECT_GE(covered, 35);
    EXPECT_GE(steady, 36);
}

TEST(CharacteristicValues, FlagANewRecordAndCountTheRoundsMissed) {
    DailySeries readings;
    for (Day day = parseIsoDate("2019-01-05"); day <= parseIsoDate("2020-12-31"); day += 10) {
        if (day < parseIsoDate("2020-03-01") || day > parseIsoDate("2020-03-29")) {
            readings.days.push_back(day);
            readings.values.push_back(day == parseIsoDate("2020-01-10") ? 9 : day % 3);
        }
    }
    Instrument series{"A", "mm", toSeries(readings)};
    const CharacteristicValues values = characteristicValues(series, 2020, latestDay);
    EXPECT_EQ(isoDate(values.year->highest.day), "2020-01-10");
    EXPECT_EQ(values.earlier->highest.value, 2);
    EXPECT_TRUE(values.isNewHigh() && !values.isNewLow());
    EXPECT_EQ(values.missedRounds, 2);

    series.masks.push_back({startOf(values.year->highest.day), startOf(values.year->highest.day)});
    EXPECT_FALSE(characteristicValues(series, 2020, latestDay).isRecord());
}

} // namespace
} // namespace plumbline
