#include "core/base/packing.h"
#include "core/study/point_grid.h"
#include "core/study/survey/zone_members.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A and C move a little, and B and D four times as far. Each has a zero of its own.
struct TwoZones : testing::Test {
    TwoZones() {
        changeReadings(record.point("B"), [](Day, double value) { return 4 * value; });
        changeReadings(record.point("C"), [](Day, double value) { return value + 500; });
        changeReadings(record.point("D"), [](Day, double value) { return 4 * value + 500; });
    }
    Zones zones(const ZoneChoice& choice = {}, DayRange range = {}) const {
        return findZones(record, record.points.front().family(), range, choice, {}, {});
    }

    Record record = smallDam({.days = 300});
    Day start = record.span()->first;
};

TEST_F(TwoZones, AreToldApartByAmplitudeUnlessRawValuesAreCompared) {
    EXPECT_EQ(zones().k, 2);
    EXPECT_THAT(zones().members(1), ElementsAre("A", "C"));
    EXPECT_THAT(zones({.k = 2, .scale = SeriesScale::None}).members(1), ElementsAre("A", "B"));
    EXPECT_THAT(zoneMates(record, zones(), record.point("B")), ElementsAre("D"));
    EXPECT_THAT(zones({.k = 4}).members(4), ElementsAre("D"));
}

TEST_F(TwoZones, ReadNothingOutsideTheirRange) {
    const DayRange range{start + 20, start + 200};
    changeReadings(record.point("A"), [&](Day day, double value) {
        return day > range.last - 3 && day <= range.last ? missing : value;
    });
    const std::string before = fingerprintOf(zones({}, range));
    for (Point& point : record.points) {
        changeReadings(point, [&](Day day, double value) { return range.contains(day) ? value : 1e3; });
    }
    EXPECT_EQ(fingerprintOf(zones({}, range)), before);
}

TEST_F(TwoZones, KeepTheirPeriodWhenOneRecordIsShort) {
    changeReadings(record.point("D"),
                   [&](Day day, double value) { return day < start + 200 ? missing : value; });
    const Zones found = zones({.k = 2});
    EXPECT_GT(found.period.length(), 290);
    EXPECT_THAT(found.members(2), ElementsAre("B", "D"));
    EXPECT_THAT(found.notes.at(0).english(), HasSubstr("D covers only"));
}

TEST_F(TwoZones, KeepAMoveOnAnotherPeriodUntilItIsMovedBack) {
    Zones moved = zones();
    moved.move("C", 2);
    EXPECT_THAT(zones(moved.choice, {start, start + 200}).members(2), ElementsAre("B", "C", "D"));
    EXPECT_EQ(remarksOn(moved).back().english(), "Moved by hand: C.");
    moved.move("C", 1);
    EXPECT_TRUE(moved.choice.moves.empty());
    EXPECT_THAT(errorOf([&] { moved.move("C", 3); }), HasSubstr("from 1 to 2"));
}

TEST_F(TwoZones, LeaveOutAStuckPointAndRefuseTooManyZones) {
    changeReadings(record.point("A"), [](Day, double) { return 1.0; });
    EXPECT_FALSE(zones().zoneOf.contains("A"));
    EXPECT_THAT(zones().notes.at(0).english(), HasSubstr("never change"));
    EXPECT_THAT(errorOf([&] { zones({.k = 4}); }), HasSubstr("from 1 to 3"));
    EXPECT_THAT(errorOf([&] { zones({}, {start, start + 3}); }), HasSubstr("at least 10 days"));
}

TEST(PointGrid, AveragesBlocksWithoutChangingTheScaleOfDistances) {
    EXPECT_EQ(daysPerSample(1827, 9000), 1);
    EXPECT_EQ(daysPerSample(14'610, 9000), 7);
    const Vector wave = Vector::LinSpaced(1400, 0, 24).array().sin();
    EXPECT_NEAR(readyToWarp(wave, SeriesScale::None, 7).norm(), wave.norm(), 0.02);
}

} // namespace
} // namespace plumbline
