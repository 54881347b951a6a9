#include "core/base/random.h"
#include "core/factors/timeline.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::IsNan;

std::vector<double> valuesUnder(GapRule rule, Day knownUntil) {
    return toStdVector(Timeline(std::vector{0, 4}, std::vector{0.0, 8.0}, rule, knownUntil).values({-1, 7}));
}

TEST(Timeline, InterpolatesOnlyGapsThatAreKnownToClose) {
    EXPECT_THAT(valuesUnder({10, 2}, 4), ElementsAre(IsNan(), 0, 2, 4, 6, 8, 8, 8, IsNan()));
    EXPECT_THAT(valuesUnder({10, 2}, 3), ElementsAre(IsNan(), 0, 0, 0, IsNan(), 8, 8, 8, IsNan()));
}

TEST(Timeline, NeverInterpolatesOrHoldsRain) {
    EXPECT_THAT(valuesUnder({10, 2, GapFill::Zero}, 4), ElementsAre(IsNan(), 0, 0, 0, 0, 8, 0, 0, IsNan()));
}

TEST(Timeline, LeavesLongGapsOpen) {
    EXPECT_THAT(valuesUnder({3, 1}, 100),
                ElementsAre(IsNan(), 0, 0, IsNan(), IsNan(), 8, 8, IsNan(), IsNan()));
}

TEST(Timeline, AveragesABandOfPastDaysInclusively) {
    const Timeline timeline(std::vector{0, 10}, std::vector{0.0, 10.0}, {});
    EXPECT_THAT(toStdVector(timeline.mean({5, 7}, 3, 6)), ElementsAre(IsNan(), 1.5, 2.5));
}

TEST(Timeline, FiltersAStepExponentially) {
    std::vector<Day> days(1000);
    std::iota(days.begin(), days.end(), -980);
    std::vector<double> step(days.size());
    std::ranges::transform(days, step.begin(), [](Day day) { return day > 0 ? 1 : 0; });
    EXPECT_NEAR(Timeline(days, step, {}).filtered({10, 10}, 10)[0], 1 - std::exp(-1), 1e-12);
}

TEST(Timeline, ADayAfterCalibrationIgnoresLaterReadings) {
    for (int trial = 0; trial < 200; ++trial) {
        Random random(Seed{}.derive(trial));
        std::vector<Day> days{0};
        std::vector<double> values{random.normal()};
        while (days.back() < 200) {
            days.push_back(days.back() + 1 + static_cast<int>(random.index(9)));
            values.push_back(random.normal());
        }
        const GapRule rule{7, 4, trial % 2 == 0 ? GapFill::Line : GapFill::Zero};
        const auto today = static_cast<Day>(60 + random.index(100));
        const auto known = static_cast<std::size_t>(std::ranges::upper_bound(days, today) - days.begin());
        const Timeline whole(days, values, rule, 60);
        const Timeline cut({days.data(), known}, {values.data(), known}, rule, 60);

        const auto same = [](const Vector& other) {
            return testing::Pointwise(testing::NanSensitiveDoubleEq(), toStdVector(other));
        };
        ASSERT_THAT(toStdVector(whole.mean({0, today}, 1, 5)), same(cut.mean({0, today}, 1, 5)));
        ASSERT_THAT(toStdVector(whole.filtered({0, today}, 30)), same(cut.filtered({0, today}, 30)));
    }
}

} // namespace
} // namespace plumbline
