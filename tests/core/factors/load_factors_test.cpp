#include "core/factors/load_factors.h"

#include <gmock/gmock.h>

#include <cmath>

namespace plumbline {
namespace {

using testing::ElementsAre;

/// The depth is 2 m, and the temperature is the day's number.
FactorTable tableOf(const LoadPlan& plan) {
    const std::vector days{0, 400};
    const GapRule bridged{.longestBridge = 400};
    return loadFactors(
        plan, {{days, std::vector{2.0, 2.0}, bridged}, {days, std::vector{0.0, 400.0}, bridged}}, {199, 200});
}

std::vector<std::string> factorNames(const LoadPlan& plan) {
    std::vector<std::string> names;
    for (const Factor& factor : tableOf(plan).factors) {
        names.push_back(factor.name);
    }
    return names;
}

TEST(LoadFactors, HttIsTheArchPapersSet) {
    const LoadPlan plan{.set = FactorSet::Htt, .usesAir = true};
    EXPECT_THAT(factorNames(plan), ElementsAre("H", "H²", "H³", "H⁴", "T0", "T1", "T2", "T(3–6)", "T(7–15)",
                                               "T(16–30)", "θ", "ln θ"));
    EXPECT_THAT(toStdVector(tableOf(plan).values.row(0).transpose()),
                testing::Pointwise(testing::DoubleNear(1e-10), {2.0, 4.0, 8.0, 16.0, 199.0, 198.0, 197.0,
                                                                194.5, 188.0, 176.0, 2.0, std::log(2.0)}));
}

TEST(LoadFactors, HthtIsCutAtTheLag) {
    EXPECT_THAT(factorNames({.set = FactorSet::Htht, .depthPowers = 3, .usesAir = true, .lag = 10}),
                ElementsAre("H", "H²", "H³", "T0", "T(1–2)", "T(3–7)", "T(8–10)", "θ", "ln θ"));
    EXPECT_EQ(roundUpToBandEdge(91), 120);
    EXPECT_EQ(roundUpToBandEdge(90), 90);
}

TEST(LoadFactors, SeasonsStandInForMissingAir) {
    EXPECT_EQ(factorNames({.set = FactorSet::Htat}), factorNames({.set = FactorSet::Hst}));
}

TEST(FactorTable, AWindowBorrowsTheNextDayForWhatItLacks) {
    const FactorTable table{10, {{"x"}}, Matrix{{1}, {missing}, {3}}};
    EXPECT_THAT(toStdVector(table.window(12, 4)), ElementsAre(1, 1, 3, 3));
}

} // namespace
} // namespace plumbline
