#include "core/base/packing.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Instrument hourly() {
    return {
        "P",
        "mm",
        {std::vector<Instant>{0, 3600, 7200, startOf(1), startOf(5)}, std::vector{1.0, 2.0, 9.0, 4.0, 15.0}}};
}

TEST(Instrument, AveragesEachDay) {
    EXPECT_THAT(hourly().daily().days, ElementsAre(0, 1, 5));
    EXPECT_THAT(hourly().daily().values, ElementsAre(4, 4, 15));
}

TEST(Instrument, CorrectsBesideTheReadings) {
    Instrument instrument = hourly();
    instrument.masks = {{7200, startOf(1)}};
    instrument.replacements = {{5, 10}};
    EXPECT_THAT(instrument.daily().values, ElementsAre(1.5, 5));
    EXPECT_EQ(instrument.readings, hourly().readings);
}

TEST(Record, MatchesNamesWhateverTheirCaseAndSpaces) {
    Record record = smallDam();
    record.points[2].name = "Écluse 3";
    EXPECT_EQ(record.findPoint(" éCLUSE3"), &record.points[2]);
    EXPECT_THAT(errorOf([&] { record.point("Z"); }), HasSubstr("A, B, Écluse 3, D"));
}

TEST(Record, SurvivesPacking) {
    EXPECT_EQ(unpack<Record>(pack(smallDam())), smallDam());
}

TEST(Series, RefusesStoredReadingsOutOfOrder) {
    const Series backwards{std::vector<Instant>{5, 4}, std::vector{1.0, 2.0}};
    EXPECT_THAT(errorOf([&] { unpack<Series>(pack(backwards)); }), HasSubstr("damaged"));
}

} // namespace
} // namespace plumbline
