#include "core/base/random.h"
#include "core/scoring/diebold_mariano.h"
#include "core/scoring/taylor.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

Vector autocorrelatedNoise(Index n, double persistence, Random& random) {
    Vector noise(n);
    double state = random.normal();
    for (double& value : noise) {
        state = persistence * state + std::sqrt(1 - persistence * persistence) * random.normal();
        value = state;
    }
    return noise;
}

TEST(DieboldMariano, MatchesTheClassicalCheckValue) {
    const Eigen::ArrayXd i = Eigen::ArrayXd::LinSpaced(20, 1, 20);
    const DieboldMariano test = dieboldMariano(i.sin().matrix(), 0.5 * i.cos().matrix());
    EXPECT_NEAR(test.classical.statistic, 3.9175315435, 1e-9);
    EXPECT_NEAR(test.classical.p, 9.2502e-4, 1e-8);
    EXPECT_GT(test.robust.statistic, 0);
}

/// The share of seeded trials, each a year of daily residuals, in which a test finds a difference.
double shareFound(TestOutcome DieboldMariano::* test, const std::function<Vector(Random&)>& benchmark,
                  const std::function<Vector(Random&)>& model) {
    constexpr int trials = 1000;
    Random random({1});
    double found = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Vector first = benchmark(random);
        found += (dieboldMariano(first, model(random)).*test).p < 0.05 ? 1.0 / trials : 0;
    }
    return found;
}

auto residualsWith(double persistence, double size = 1) {
    return [=](Random& random) -> Vector { return size * autocorrelatedNoise(365, persistence, random); };
}

TEST(DieboldMariano, KeepsItsLevelUnderAutocorrelationWhereTheClassicalTestFails) {
    for (const double persistence : {0.0, 0.9, 0.98, 0.99}) {
        EXPECT_LT(shareFound(&DieboldMariano::robust, residualsWith(persistence), residualsWith(persistence)),
                  0.07)
            << persistence;
    }
    EXPECT_NEAR(shareFound(&DieboldMariano::classical, residualsWith(0.9), residualsWith(0.9)), 0.52, 0.05);
}

TEST(DieboldMariano, KeepsItsLevelAmongSpikes) {
    const auto spiky = [](Random& random) -> Vector {
        return Vector::NullaryExpr(365, [&] { return (random.uniform() < 0.01 ? 20 : 1) * random.normal(); });
    };
    EXPECT_LT(shareFound(&DieboldMariano::robust, spiky, spiky), 0.07);
}

TEST(DieboldMariano, FindsAThreefoldDifference) {
    EXPECT_GT(shareFound(&DieboldMariano::robust, residualsWith(0.95, 3), residualsWith(0.95)), 0.93);
    EXPECT_GT(shareFound(&DieboldMariano::robust, residualsWith(0.98, 3), residualsWith(0)), 0.85);
}

TEST(DieboldMariano, HandlesEqualModelsAConstantGainAndTooFewReadings) {
    const Vector ones = Vector::Ones(16);
    EXPECT_EQ(dieboldMariano(ones, -ones).robust.p, 1);
    EXPECT_EQ(dieboldMariano(2 * ones, ones).robust.p, 0);
    EXPECT_EQ(dieboldMariano(ones, 0 * ones).robust.p, 0);
    EXPECT_EQ(dieboldMariano(0 * ones, 0 * ones).robust.p, 1);
    EXPECT_TRUE(std::isnan(dieboldMariano(2 * ones.head(5), ones.head(5)).robust.p));
}

TEST(Taylor, ObeysTheLawOfCosinesAndSplitsTheRmse) {
    Random random({2});
    const Vector measured = autocorrelatedNoise(200, 0.5, random);
    const Vector predicted = (0.7 * measured + autocorrelatedNoise(200, 0, random)).array() + 3;
    const auto [observed, modelled, r, centred, bias] = taylorStatistics(measured, predicted);
    EXPECT_NEAR(centred * centred, observed * observed + modelled * modelled - 2 * observed * modelled * r,
                1e-12);
    EXPECT_NEAR(std::hypot(centred, bias), rootMeanSquare(measured - predicted), 1e-12);
    EXPECT_LT(bias, 0);
}

} // namespace
} // namespace plumbline
