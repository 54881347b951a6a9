#include "core/base/random.h"
#include "core/scoring/band.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

ForecastErrors errorsGrowingBy(double growth) {
    Random random({3});
    ForecastErrors forecasts;
    for (int i = 0; i < 8000; ++i) {
        forecasts.yearsAhead.push_back(random.uniform(0, 2));
        forecasts.errors.push_back(0.5 * std::sqrt(1 + growth * forecasts.yearsAhead.back()) *
                                   random.normal());
        forecasts.weights.push_back(1);
    }
    return forecasts;
}

TEST(Band, FindsTheSizeAndGrowthOfNormalErrors) {
    for (const double growth : {0.25, 1.0}) {
        const Band band = calibrateBand(errorsGrowingBy(growth));
        EXPECT_EQ(band.growth, growth);
        EXPECT_NEAR(band.scale, 0.5 * bandDeviations, 0.03);
    }
}

TEST(Band, IsNotWidenedByAWildReadingNorByErrorsOfLongAgo) {
    ForecastErrors forecasts = errorsGrowingBy(0.25);
    forecasts.errors[0] = 9999;
    for (std::size_t i = 1; i < 2000; ++i) {
        forecasts.errors[i] *= 10;
        forecasts.weights[i] = backtestWeight(15 * 365);
    }
    EXPECT_NEAR(calibrateBand(forecasts).scale, 0.5 * bandDeviations, 0.04);
}

} // namespace
} // namespace plumbline
