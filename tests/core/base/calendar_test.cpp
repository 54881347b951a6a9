#include "core/base/calendar.h"
#include "core/base/error.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

TEST(Calendar, KnowsItsLandmarks) {
    EXPECT_EQ(parseIsoDate("2000-03-01"), 11'017);
    EXPECT_EQ(isoDate(earliestDay), "1800-01-01");
    EXPECT_EQ(isoDate(latestDay), "2199-12-31");
    EXPECT_EQ(isoDateTime(-1), "1969-12-31T23:59:59");
}

TEST(Calendar, EveryDaySurvivesItsText) {
    for (Day day = earliestDay; day <= latestDay; day += 13) {
        ASSERT_EQ(parseIsoDate(isoDate(day)), day);
    }
}

TEST(Calendar, RefusesWhatIsNoDate) {
    for (const char* text :
         {"2021-02-29", "2021-13-01", "21-01-01", "2021/01/01", "2021-01-0x", "1799-12-31", ""}) {
        EXPECT_THROW(parseIsoDate(text), Error) << text;
    }
}

} // namespace
} // namespace plumbline
