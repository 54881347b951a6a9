#include "core/models/gp/blocks.h"
#include "core/models/gp/posterior.h"
#include "tests/core/models/samples.h"

#include <Eigen/Cholesky>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

/// The covariance of one state's process at a variance of 1, from its textbook kernel.
double kernelOf(Index state, double s, double t) {
    const double earlier = std::min(s, t) / daysPerYear;
    const double apart = std::abs(s - t);
    if (state == gp::Level) {
        return earlier;
    }
    if (state == gp::Rate) {
        const auto fade = [](double days) { return std::exp(-days / (6 * daysPerYear)); };
        return 36 * (2 * earlier / 6 + fade(s) + fade(t) - 1 - fade(apart));
    }
    return std::exp(-apart / std::array{7.0, 50.0, 700.0}[state - gp::Fast]);
}

TEST(StateSpace, AgreesWithTheDenseGaussianProcess) {
    constexpr Index count = 40;
    Random random(Seed{5});
    std::vector<Day> days{0};
    while (std::ssize(days) < count) {
        days.push_back(days.back() + 1 + static_cast<int>(random.index(60)));
    }
    const Vector readings = Vector::NullaryExpr(count, [&] { return random.normal(); });
    const gp::Noise noise{{0.3, 0.2, 0.5, 0.4, 0.7},
                          0.1,
                          3 * Vector::Unit(count, 7),
                          2 * Vector::Unit(count, 20),
                          Vector::LinSpaced(count, 0.2, 0)};

    std::vector<Matrix> kernels;
    Matrix covariance =
        (noise.spikes.array() + noise.white + noise.doubts.array() * noise.scatter()).matrix().asDiagonal();
    covariance.bottomRightCorner(20, 20).array() += 2;
    for (Index state = 0; state < gp::StateCount; ++state) {
        kernels.emplace_back(Matrix::NullaryExpr(
            count, count, [&](Index i, Index j) { return kernelOf(state, days[i], days[j]); }));
        covariance += noise.states[state] * kernels.back();
    }
    const Matrix inverse = covariance.llt().solve(Matrix::Identity(count, count));
    const Vector weights = inverse * readings;

    const std::vector<gp::Interval> intervals = gp::intervalsOf(days);
    const gp::Filtered filtered = gp::filter(intervals, noise, readings.transpose());
    const gp::Smoothed smoothed = gp::smooth(intervals, noise, filtered, filtered.innovations);
    EXPECT_NEAR(filtered.innovations.squaredNorm(), readings.dot(weights), 1e-8);
    EXPECT_TRUE(smoothed.spikes.score.isApprox(weights, 1e-8));
    EXPECT_TRUE(smoothed.spikes.information.isApprox(inverse.diagonal(), 1e-8));
    EXPECT_NEAR(smoothed.steps.information[12], inverse.bottomRightCorner(28, 28).sum(), 1e-8);
    for (Index state = 0; state < gp::StateCount; ++state) {
        EXPECT_NEAR(smoothed.energy[state], weights.dot(kernels[state] * weights), 1e-7);
        EXPECT_NEAR(smoothed.trace[state], inverse.cwiseProduct(kernels[state]).sum(), 1e-7);
    }
}

TEST(Posterior, AnEstimateAtAStopKnowsNoLaterReading) {
    constexpr Index count = 200;
    Random random(Seed{2});
    std::vector<Day> days(count);
    std::iota(days.begin(), days.end(), 0);
    const Matrix functions =
        Matrix::NullaryExpr(count, 2, [&](Index, Index k) { return k == 0 ? 1 : random.normal(); });
    const Vector readings = Vector::NullaryExpr(
        count, [&](Index t) { return (t < 100 ? 2 : 3) * functions(t, 1) + 0.1 * random.normal(); });
    const std::array<Index, 2> stops{100, count};
    const gp::Solution solution =
        gp::solve(days, readings, {{functions, gp::Belief::Free}}, {}, Progress{}, stops);
    EXPECT_NEAR(solution.atStops[0].weights[1], 2, 0.03);
    EXPECT_NEAR(solution.posterior.weights[1], 2.5, 0.15);
    EXPECT_TRUE(solution.atStops[1].weights.isApprox(solution.posterior.weights, 1e-6));
}

TEST(Blocks, AreWeeksThatLengthenWithAge) {
    const auto dailyFor = [](int years) {
        std::vector<Day> days(years * std::size_t{364});
        std::iota(days.begin(), days.end(), 0);
        return gp::Blocks(days);
    };
    EXPECT_EQ(dailyFor(4).count(), 4 * 52);
    EXPECT_NEAR(dailyFor(50).count(), 260 * (1 + std::log(10)), 1);
    EXPECT_EQ(dailyFor(4).means(Vector::LinSpaced(1456, 0, 1455))(0), 3);
    Random random(Seed{1});
    EXPECT_NEAR(dailyFor(4).varianceWithin(Vector::NullaryExpr(1456, [&] { return random.normal(); })),
                6.0 / 7, 0.08);
}

TEST(StructuredGp, FallsBackToAConstantOnceAPointHasStoppedAnsweringItsLoads) {
    Sample all = damLikeSample(2400);
    Random random(Seed{4});
    for (Index day = 0; day < all.targets.rows(); ++day) {
        all.targets(day) = (day < 700 ? 3 * std::sin(day / 40.0) : 0) + 0.1 * random.normal();
    }
    EXPECT_LT(errorOn(fitWith(*regressorFor("structured-gp"), rowsBetween(all, 0, 2000)),
                      rowsBetween(all, 2000, 2400)),
              0.115);
}

TEST(StructuredGp, PartsSumToThePredictionAndFollowTheirCauses) {
    const Sample all = damLikeSample(500);
    const Fit fit = fitWith(*regressorFor("structured-gp"), rowsBetween(all, 0, 400));
    const ModelOutput prediction = fit.model->predict(*all.table, all.days);
    const Parts& parts = prediction.parts.front();
    EXPECT_TRUE(sumOf(parts).isApprox(prediction.mean));
    EXPECT_GT(correlation(parts.at(FactorKind::Hydrostatic), all.table->values.col(0)), 0.999);
    EXPECT_NEAR(parts.at(FactorKind::Ageing)[499] - parts.at(FactorKind::Ageing)[0], 4.99, 0.1);
    EXPECT_LT(errorOn(fit, rowsBetween(all, 400, 500)), 0.12);
}

TEST(StructuredGp, VarianceGrowsWithTimeAndBeyondTheLoadsSeen) {
    const Sample all = damLikeSample(2000);
    const Fit fit = fitWith(*regressorFor("structured-gp"), rowsBetween(all, 0, 300));
    FactorTable table = *all.table;
    for (const Index row : {310, 1999}) {
        table.values.row(row).head(3) << 80, 6400, 12;
    }
    table.values.row(311).head(3) << 110, 12100, 12;
    const Matrix variance = fit.model->predict(table, all.days).variance;
    EXPECT_GT(variance(1999), 1.1 * variance(310));
    EXPECT_GT(variance(311), 2 * variance(310));
}

TEST(StructuredGp, ResistsSpikesAndFollowsAStep) {
    Sample all = damLikeSample(500);
    const double clean = errorOn(fitWith(*regressorFor("structured-gp"), rowsBetween(all, 0, 400)),
                                 rowsBetween(all, 400, 500));
    all.targets.bottomRows(230).array() += 4;
    for (const auto& [row, spike] :
         {std::pair{30, 9999.0}, {131, -3.0}, {132, -3.0}, {350, 20.0}, {399, 5.0}}) {
        all.targets(row) += spike;
    }
    const Fit fit = fitWith(*regressorFor("structured-gp"), rowsBetween(all, 0, 400));
    EXPECT_LT(errorOn(fit, rowsBetween(all, 400, 500)), 1.3 * clean);
}

TEST(StructuredGp, IsNotMisledByALateRezeroingOrAWildReading) {
    Sample all = damLikeSample(1800);
    const auto forecast = [&] {
        const Fit fit = fitWith(*regressorFor("structured-gp"), rowsBetween(all, 0, 1600));
        const Sample later = rowsBetween(all, 1600, 1800);
        return std::pair{errorOn(fit, later),
                         std::sqrt(fit.model->predict(*all.table, later.days).variance.mean())};
    };
    const auto [error, deviation] = forecast();
    all.targets.bottomRows(500).array() += 100;
    all.targets(1450) = 9999;
    const auto [spoiltError, spoiltDeviation] = forecast();
    EXPECT_LT(spoiltError, 1.5 * error);
    EXPECT_LT(spoiltDeviation, 2 * deviation);
}

TEST(StructuredGp, SurvivesConstantAndNoiselessReadings) {
    Sample sample = damLikeSample(60);
    for (const double slope : {0.0, 2.0}) {
        sample.targets = 4.2 + slope * sample.table->values.col(2).array();
        EXPECT_LT(errorOn(fitWith(*regressorFor("structured-gp"), sample), sample), 1e-3);
    }
}

} // namespace
} // namespace plumbline
