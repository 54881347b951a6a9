#include "core/factors/factor_sets.h"

#include <gmock/gmock.h>

#include <cmath>

namespace plumbline {
namespace {

using testing::ElementsAre;

/// The depth is 2 m, and the temperature is the day's number.
FactorTable tableOf(const FactorSetChoice& choice, bool withAir = true) {
    LoadPlan plan{.loads = {{"H", LoadKind::Level}, {"T", LoadKind::Air}}};
    plan.loads.resize(withAir ? 2 : 1);
    plan.terms = termsOf(choice, plan.loads);
    const std::vector days{0, 400};
    const GapRule bridged{.longestBridge = 400};
    const std::vector<Timeline> loads{{days, std::vector{2.0, 2.0}, bridged},
                                      {days, std::vector{0.0, 400.0}, bridged}};
    return loadFactors(plan, loads, {199, 200});
}

std::vector<std::string> factorNames(const FactorSetChoice& choice, bool withAir = true) {
    std::vector<std::string> names;
    for (const Factor& factor : tableOf(choice, withAir).factors) {
        names.push_back(factor.name);
    }
    return names;
}

TEST(LoadFactors, HttIsTheArchPapersSet) {
    const FactorSetChoice htt{FactorSet::Htt};
    EXPECT_THAT(factorNames(htt), ElementsAre("H", "H²", "H³", "H⁴", "T0", "T1", "T2", "T(3–6)", "T(7–15)",
                                              "T(16–30)", "θ", "ln θ"));
    EXPECT_THAT(toStdVector(tableOf(htt).values.row(0).transpose()),
                testing::Pointwise(testing::DoubleNear(1e-10), {2.0, 4.0, 8.0, 16.0, 199.0, 198.0, 197.0,
                                                                194.5, 188.0, 176.0, 2.0, std::log(2.0)}));
}

TEST(LoadFactors, HthtIsCutAtTheLag) {
    EXPECT_THAT(factorNames({.set = FactorSet::Htht, .depthPowers = 3, .lag = 10}),
                ElementsAre("H", "H²", "H³", "T0", "T(1–2)", "T(3–7)", "T(8–10)", "θ", "ln θ"));
    EXPECT_EQ(roundUpToBandEdge(91), 120);
    EXPECT_EQ(roundUpToBandEdge(90), 90);
}

TEST(LoadFactors, SeasonsStandInForMissingAir) {
    EXPECT_EQ(factorNames({.set = FactorSet::Htat}, false), factorNames({.set = FactorSet::Hst}));
}

TEST(FactorTable, AWindowBorrowsTheNextDayForWhatItLacks) {
    const FactorTable table{10, {{"x"}}, Matrix{{1}, {missing}, {3}}};
    EXPECT_THAT(toStdVector(table.window(12, 4)), ElementsAre(1, 1, 3, 3));
}

} // namespace
} // namespace plumbline
