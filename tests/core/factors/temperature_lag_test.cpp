#include "core/base/random.h"
#include "core/factors/temperature_lag.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

#include <numbers>
#include <numeric>

namespace plumbline {
namespace {

/// Twelve years of air temperature, with readings in the last four.
struct TemperatureLag : testing::Test {
    static constexpr int length = 4383;
    static constexpr DayRange read{length - 1461, length - 1};

    static std::vector<Day> daysOf(DayRange range) {
        std::vector<Day> days(range.length());
        std::iota(days.begin(), days.end(), range.first);
        return days;
    }
    static Vector season(double delay) {
        return ((Eigen::ArrayXd::LinSpaced(length, 0, length - 1) - delay) * 2 * std::numbers::pi /
                daysPerYear)
            .sin();
    }
    static Timeline air(double weather) {
        Random random({5});
        const Vector values =
            season(0) + weather * Vector::NullaryExpr(length, [&] { return random.normal(); });
        return {daysOf({0, length - 1}), toStdVector(values), {}};
    }
    static LagCurve lagOf(const Vector& readings, const Timeline& temperature, const Matrix& causes = {}) {
        return temperatureLag(daysOf(read), readings, temperature, causes);
    }
};

TEST_F(TemperatureLag, RecoversAPureDelayAndItsSign) {
    const Timeline weather = air(0.3);
    const LagCurve curve = lagOf(40 - 2 * weather.mean(read, 37, 37).array(), weather);
    EXPECT_EQ(curve.lag, 37);
    EXPECT_NEAR(curve.cosine, -1, 1e-12);
    EXPECT_FALSE(curve.atEdge);
    EXPECT_TRUE(lagOf(weather.mean(read, 180, 180), weather).atEdge);
}

TEST_F(TemperatureLag, OfAFirstOrderResponseIsItsPhase) {
    const Timeline sine = air(0);
    EXPECT_NEAR(lagOf(sine.filtered(read, 30), sine).lag, 27, 1);
    EXPECT_NEAR(lagOf(sine.filtered(read, 90), sine).lag, 57, 1);
    EXPECT_NEAR(lagOf(sine.filtered(read, 300), sine).lag, 80, 1);
}

TEST_F(TemperatureLag, SeesThroughTheReservoirOnceItIsRegressedOut) {
    const Timeline weather = air(0.1);
    const Vector level = season(120).tail(read.length());
    const Vector readings = 10 * level - weather.mean(read, 5, 5);
    EXPECT_GT(lagOf(readings, weather).lag, 100);
    EXPECT_EQ(lagOf(readings, weather, level).lag, 5);
}

TEST_F(TemperatureLag, SetsTheHalfYearMirrorOfANegativePeakAside) {
    const LagCurve curve = lagOf(-season(-10).tail(read.length()), air(0));
    EXPECT_EQ(curve.lag, 0);
    EXPECT_LT(curve.cosine, -0.98);
    EXPECT_NEAR(curve.mirror.value_or(0), 173, 1);
}

TEST_F(TemperatureLag, RefusesShortAndConstantRecords) {
    EXPECT_THAT(errorOf([] { temperatureLag(daysOf({0, 99}), season(0).head(100), air(0), Matrix()); }),
                testing::HasSubstr("there are 0"));
    EXPECT_THAT(errorOf([] { lagOf(Vector::Ones(read.length()), air(0)); }),
                testing::HasSubstr("never change"));
}

} // namespace
} // namespace plumbline
