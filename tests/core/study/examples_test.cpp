#include "core/study/examples.h"
#include "core/study/simulation/cantilever.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

TEST(Examples, HaveThePapersShapes) {
    const Record arch = exampleRecord(DamType::Arch);
    EXPECT_TRUE(arch.simulated);
    EXPECT_EQ(arch.points.size(), 29);
    EXPECT_EQ(arch.point("PL13-3").readings.size(), 1827);
    const Record gravity = exampleRecord(DamType::Gravity);
    EXPECT_EQ(gravity.points.size(), 13);
    EXPECT_EQ(gravity.point("DC42-2").readings.size(), 1461);
}

TEST(Examples, FollowTheirSeed) {
    EXPECT_TRUE(exampleRecord(DamType::Gravity) == exampleRecord(DamType::Gravity));
    EXPECT_FALSE(exampleRecord(DamType::Gravity) == exampleRecord(DamType::Gravity, {2}));
}

TEST(Cantilever, ASlenderWallBendsAsBeamTheorySays) {
    const Cantilever wall{.crest = 30, .baseThickness = 0.5, .crestThickness = 0.5, .modulus = 30e9};
    const Vector still = Vector::Zero(3);
    const SiteWeather full{Vector::Constant(3, 30), still, still, still};
    // A triangular load w gives w L⁴ / 30 E I at the tip. Delayed elasticity adds 12%, and the rock's rocking
    // 6%.
    const double elastic = 1000 * 9810 * std::pow(30, 5) / (30 * 30e9 * std::pow(0.5, 3) / 12);
    EXPECT_NEAR(deflect(wall, full, {30})(2, 0) / elastic, 1.12 * 1.057, 0.01);
}

} // namespace
} // namespace plumbline
