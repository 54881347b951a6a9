#include "core/watch/data_care.h"
#include "core/watch/zero_runs.h"
#include "tests/support/small_dam.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

TEST(PlaceholderZeros, AreSuggestedAsOneRunAndSettledByItsMask) {
    Record record = smallDam();
    const Day from = record.point("B").daily().days[100];
    changeReadings(record.point("B"),
                   [from](Day day, double value) { return day >= from && day < from + 40 ? 0 : value + 30; });
    const std::vector<Suggestion> runs = findPlaceholderZeros(record.point("B"));
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_EQ(runs[0].day, from);

    addCorrection(record, correctionFor(runs[0], {}));
    EXPECT_GT(std::ranges::min(record.point("B").daily().values), 0);
    EXPECT_TRUE(isSettled(runs[0], record, {}));
    EXPECT_TRUE(findPlaceholderZeros(record.point("B")).empty());
}

TEST(PlaceholderZeros, AreNotAWeirThatDriesUpOrAPointThatPassesThroughZero) {
    Record record = smallDam();
    changeReadings(record.point("A"), [](Day day, double) { return std::max(0.0, std::sin(day / 30.0)); });
    changeReadings(record.point("B"),
                   [](Day day, double) { return std::round(20 * std::sin(day / 50.0)) / 10; });
    EXPECT_TRUE(findPlaceholderZeros(record.point("A")).empty());
    EXPECT_TRUE(findPlaceholderZeros(record.point("B")).empty());
}

} // namespace
} // namespace plumbline
