#include "core/base/random.h"
#include "core/watch/fault_tests.h"
#include "core/watch/shared_movement.h"

#include <Eigen/Cholesky>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

constexpr Noise knownNoise{.white = 0.25, .fading = 1, .memory = 16, .walk = 0.0005, .deviation = 1.2};

/// Weekly residuals with that noise.
Residuals simulated(int count, Random& random, const Noise& noise = knownNoise) {
    const double kept = std::exp(-7 / noise.memory);
    Residuals residuals;
    double level = 0;
    double disturbance = std::sqrt(noise.fading) * random.normal();
    for (int i = 0; i < count; ++i) {
        level += std::sqrt(7 * noise.walk) * random.normal();
        disturbance = kept * disturbance + std::sqrt(noise.fading * (1 - kept * kept)) * random.normal();
        residuals.push_back(
            {7 * i, level + disturbance + std::sqrt(noise.white) * random.normal(), 0, noise.deviation});
    }
    return residuals;
}

TEST(FaultTests, AgreeWithGeneralisedLeastSquares) {
    constexpr Index count = 40;
    constexpr Day onset = 7 * 30;
    Random random(Seed{1});
    const Residuals residuals = simulated(count, random);
    FaultTests tests(knownNoise, {.stepReadings = count, .driftDays = 1000, .driftSpacing = 1});
    Vector values(count);
    Matrix covariance(count, count);
    for (Index i = 0; i < count; ++i) {
        tests.observe(residuals[i]);
        values[i] = residuals[i].value - residuals[0].value;
        for (Index j = 0; j < count; ++j) {
            const double lag = std::abs(residuals[i].day - residuals[j].day);
            covariance(i, j) =
                std::pow(knownNoise.deviation, 2) + knownNoise.walk * (residuals[std::min(i, j)].day + 1) +
                knownNoise.fading * std::exp(-lag / knownNoise.memory) + (i == j ? knownNoise.white : 0);
        }
    }
    const auto expectSame = [&](const std::vector<Fault>& faults, const Vector& shape) {
        const Fault& fault = *std::ranges::find(faults, onset, &Fault::onset);
        const Vector weights = covariance.llt().solve(shape);
        EXPECT_NEAR(fault.size(), weights.dot(values) / weights.dot(shape), 1e-9);
        EXPECT_NEAR(fault.score(), std::abs(weights.dot(values)) / std::sqrt(weights.dot(shape)), 1e-9);
    };
    const Eigen::ArrayXd age = Eigen::ArrayXd::LinSpaced(count, 0, 7 * (count - 1)) - onset;
    expectSame(tests.steps(), (age >= 0).cast<double>());
    expectSame(tests.drifts(), age.max(0));
}

TEST(Departures, TheEndOfAnExcursionIsNoStepUnlessItGoesFurther) {
    const auto foundAfter = [](double level) {
        Residuals residuals;
        for (int week = 0; week < 80; ++week) {
            // Up by 1.8 over two months, which is too little to alert, and then down at once.
            residuals.push_back(
                {7 * week, week < 70 ? std::clamp(0.2 * (week - 58), 0.0, 1.8) : level, 0, 1});
        }
        const Noise quiet{.white = 0.01, .fading = 0.01, .memory = 16, .walk = 1e-4, .deviation = 2};
        return detect(residuals, {.from = 7 * 55, .noise = quiet, .scatter = 1}).departures;
    };
    EXPECT_THAT(foundAfter(0), testing::IsEmpty());
    EXPECT_THAT(foundAfter(-1),
                testing::ElementsAre(testing::Field(&Departure::shape, Departure::Shape::Step)));
}

TEST(Noise, WhitensTheResidualsThatItWasFittedToDespiteFaultsAmongThem) {
    Random random(Seed{2});
    const Residuals clean = simulated(1000, random);
    PastResiduals past{{clean.begin(), clean.begin() + 800}, {clean.begin() + 800, clean.end()}};
    past.fitted[100].value += 9999;
    past.heldOut[50].value -= 9999;
    const Noise noise = fitNoise(past);
    EXPECT_NEAR(noise.deviation, knownNoise.deviation, 0.25);

    FaultTests tests(noise, {.from = latestDay});
    Vector scores(1000);
    std::ranges::transform(clean, scores.begin(), [&](const Residual& residual) {
        const Innovation innovation = tests.observe(residual);
        return innovation.value / innovation.deviation;
    });
    EXPECT_NEAR(standardDeviation(scores), 1, 0.12);
    EXPECT_NEAR(correlation(scores.head(999), scores.tail(999)), 0, 0.1);
}

/// Four points whose residuals are nearly all shared, with ten years behind them and one to judge.
Tracks sharingTracks(const std::function<double(const std::string&, Day)>& fault) {
    constexpr int past = 520;
    Random random(Seed{4});
    const Residuals shared = simulated(past + 52, random);
    Tracks tracks;
    for (const std::string name : {"A", "B", "C", "D"}) {
        Residuals own = shared;
        for (Residual& residual : own) {
            residual.value +=
                0.1 * random.normal() + (residual.day >= 7 * (past + 20) ? fault(name, residual.day) : 0);
        }
        Track& track = tracks[name];
        track.past = {{own.begin(), own.begin() + 400}, {own.begin() + 400, own.begin() + past}};
        track.residuals = {own.begin() + past - 52, own.end()};
        track.watch = {7 * past, fitNoise(track.past), knownNoise.deviation};
        track.detection = detect(track.residuals, track.watch);
    }
    return tracks;
}

std::vector<std::string> departedAmongNeighbours(Tracks tracks) {
    Record record;
    for (const auto& [name, track] : tracks) {
        record.points.emplace_back().name = name;
    }
    compareNeighbours(tracks, Neighbourhood(record, {}));
    std::vector<std::string> departed;
    for (const auto& [name, track] : tracks) {
        if (!track.detection.departures.empty()) {
            departed.push_back(name);
        }
    }
    return departed;
}

TEST(SharedMovement, NeighboursRevealAStepThatIsLostInTheNoiseThatTheyShare) {
    EXPECT_THAT(departedAmongNeighbours(sharingTracks([](const std::string&, Day) { return 0; })),
                testing::IsEmpty());
    const Tracks stepped =
        sharingTracks([](const std::string& point, Day) { return point == "B" ? 1.5 : 0; });
    EXPECT_TRUE(stepped.at("B").detection.departures.empty());
    EXPECT_THAT(departedAmongNeighbours(stepped), testing::ElementsAre("B"));
}

TEST(SharedMovement, IsItselfTestedAndIsNotLaidAtTheDoorOfAPointThatStoodStill) {
    EXPECT_EQ(departedAmongNeighbours(sharingTracks([](const std::string&, Day) { return 7; })).size(), 4);
    EXPECT_THAT(departedAmongNeighbours(
                    sharingTracks([](const std::string& point, Day) { return point == "D" ? 0 : 15; })),
                testing::ElementsAre("A", "B", "C"));
}

} // namespace
} // namespace plumbline
