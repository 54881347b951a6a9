#include "core/scoring/diagnostics.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

TEST(Autocorrelation, OfWeeklyReadingsIsNumPysEvenIfSomeAreADayLate) {
    std::vector<Day> days(30);
    Vector values(30);
    for (int i = 0; i < 30; ++i) {
        days[i] = 7 * i + i % 2;
        values[i] = std::sin(0.7 * i) + 0.02 * i;
    }
    EXPECT_THAT(
        toStdVector(autocorrelation(days, values, 7, 3)),
        Pointwise(DoubleNear(1e-12), {1.0, 0.7192808444601348, 0.1451534311650308, -0.4401047314298766}));
}

TEST(Autocorrelation, IsMissingAtALagThatNoPairHas) {
    const Vector result = autocorrelation(std::vector<Day>{0, 2, 4, 6}, Vector::LinSpaced(4, 0, 3), 1, 2);
    EXPECT_TRUE(std::isnan(result[1]));
    EXPECT_GT(result[2], 0);
}

TEST(NormalScores, AreSciPys) {
    EXPECT_THAT(toStdVector(normalScores(5)),
                Pointwise(DoubleNear(1e-12), {-1.1797611176118612, -0.49720057068155404, 0.0,
                                              0.49720057068155404, 1.1797611176118612}));
}

} // namespace
} // namespace plumbline
