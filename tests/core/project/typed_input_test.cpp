#include "core/project/outline_text.h"
#include "core/project/round.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

TEST(ARound, DoubtsSlipsButHardlyEverATrueReading) {
    int doubted = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Point point = smallDam({.seed = {seed}, .days = 900, .interval = 7}).point("A");
        for (std::size_t i = point.readings.size() - 40; i < point.readings.size(); ++i) {
            const Instant time = (*point.readings.times)[i];
            const double value = (*point.readings.values)[i];
            doubted += doubtAbout(point, time, value).empty() ? 0 : 1;
            EXPECT_FALSE(doubtAbout(point, time, value + 100).empty());
        }
    }
    EXPECT_LE(doubted, 2);
}

TEST(AnOutline, IsReadHoweverItWasPasted) {
    for (const char* text : {"0\t320\n0\t415.5\n72\t320", "x;z\r\n0;320\r\n\r\n0;415,5\r\n72;320\r\n",
                             "0,320\n0, 415.5\n72   320\n"}) {
        DamView view;
        readOutline(text, view);
        EXPECT_THAT(view.outlineX, ElementsAre(0, 0, 72)) << text;
        EXPECT_THAT(view.outlineY, ElementsAre(320, 415.5, 320)) << text;
    }
    DamView view;
    EXPECT_THAT(errorOf([&] { readOutline("0 320\n0,415,5", view); }), testing::HasSubstr("Line 2"));
}

} // namespace
} // namespace plumbline
