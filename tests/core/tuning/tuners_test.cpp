#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/tuning/northern_goshawk.h"
#include "core/tuning/particle_swarm.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

constexpr double failed = std::numeric_limits<double>::infinity();

double shiftedSphere(const Vector& x) {
    return (x - Vector::LinSpaced(x.size(), 0.6, 0.85)).squaredNorm();
}

double shiftedRosenbrock(const Vector& x) {
    const Eigen::ArrayXd z = 4 * (x - Vector::LinSpaced(x.size(), 0.6, 0.85)).array() + 1;
    const Index n = z.size() - 1;
    return (100 * (z.tail(n) - z.head(n).square()).square() + (1 - z.head(n)).square()).sum();
}

double randomSearch(const CostFunction& cost, const SearchOptions& options) {
    Random random(options.seed);
    double best = failed;
    for (int i = 0; i < options.evaluations; ++i) {
        best =
            std::min(best, cost(Vector::NullaryExpr(options.dimensions, [&] { return random.uniform(); })));
    }
    return best;
}

using Tuners = testing::TestWithParam<decltype(&particleSwarm)>;
INSTANTIATE_TEST_SUITE_P(Both, Tuners, testing::Values(particleSwarm, northernGoshawk));

TEST_P(Tuners, BeatRandomSearchOnShiftedFunctions) {
    for (const auto cost : {shiftedSphere, shiftedRosenbrock}) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const SearchOptions options{.dimensions = 4, .evaluations = 2000, .seed = {seed}};
            EXPECT_LT(GetParam()(cost, options, {}).value, randomSearch(cost, options)) << "seed " << seed;
        }
    }
}

TEST_P(Tuners, SpendExactlyTheBudgetInsideTheCubeAndNeverGetWorse) {
    for (const int budget : {1, 2, 4, 7, 41, 300}) {
        std::atomic<int> calls = 0;
        const auto counted = [&](const Vector& x) {
            ++calls;
            EXPECT_TRUE(x.minCoeff() >= 0 && x.maxCoeff() <= 1);
            return shiftedSphere(x);
        };
        const SearchResult result = GetParam()(counted, {.dimensions = 3, .evaluations = budget}, {});
        EXPECT_EQ(calls, budget);
        EXPECT_EQ(result.evaluations, budget);
        EXPECT_TRUE(std::ranges::is_sorted(result.curve, std::greater()));
        EXPECT_EQ(result.curve.back(), shiftedSphere(result.best));
    }
}

TEST_P(Tuners, RepeatWhateverTheThreads) {
    const SearchOptions options{.dimensions = 3, .evaluations = 200, .seed = {7}};
    setThreadCount(1);
    const SearchResult serial = GetParam()(shiftedRosenbrock, options, {});
    setThreadCount(0);
    EXPECT_EQ(GetParam()(shiftedRosenbrock, options, {}).curve, serial.curve);
}

TEST_P(Tuners, AreNoWorseThanTheirStart) {
    const Vector optimum = Vector::LinSpaced(3, 0.6, 0.85);
    EXPECT_EQ(GetParam()(shiftedSphere, {.dimensions = 3, .evaluations = 4, .start = optimum}, {}).best,
              optimum);
}

TEST_P(Tuners, SurviveFailedTrials) {
    const auto patchy = [](const Vector& x) { return x[0] < 0.5 ? missing : shiftedSphere(x); };
    EXPECT_LT(GetParam()(patchy, {.dimensions = 2, .evaluations = 500}, {}).value, 1e-3);

    const SearchResult hopeless =
        GetParam()([](const Vector&) { return failed; }, {.dimensions = 2, .evaluations = 30}, {});
    EXPECT_EQ(hopeless.value, failed);
    EXPECT_EQ(hopeless.best.size(), 2);
}

} // namespace
} // namespace plumbline
