#include "core/record/lines.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

Point placed(const std::string& name, const std::string& system, Position position = {},
             Direction direction = Direction::Radial) {
    Point point{{name, "mm"}, {Quantity::Displacement, direction}};
    point.position = std::move(position);
    point.system = system;
    return point;
}

TEST(Lines, FollowSystemsNamesAndPositions) {
    const Record record{
        .points = {placed("EX1-2", "Wires", {"", 60, 415}), placed("EX1-10", "Wires", {"", -60, 415}),
                   placed("EX1-2′", "Wires", {"", 61, 415}), placed("EX2-1", "Wires", {"", 0, 380}),
                   placed("IP2 CH1", "Pendulums", {}, Direction::Tangential), placed("IP2 CH2", "Pendulums"),
                   placed("IP1 CH1", "Pendulums", {}, Direction::Tangential), placed("IP1 CH2", "Pendulums"),
                   placed("PL5-1", "", {"5", 10, 340}), placed("PL5-2", "", {"5", 10, 410})}};
    EXPECT_THAT(linesOf(record), ElementsAre(InstrumentLine{"EX1", {"EX1-10", "EX1-2", "EX1-2′"}},
                                             InstrumentLine{"IP CH1", {"IP1 CH1", "IP2 CH1"}},
                                             InstrumentLine{"IP CH2", {"IP1 CH2", "IP2 CH2"}},
                                             InstrumentLine{"PL5", {"PL5-2", "PL5-1"}}));
    EXPECT_EQ(systemsOf(record).size(), 3U);
    EXPECT_EQ(courseOf(record, {"PL5-1", "PL5-2"}), Course::Elevation);
    EXPECT_EQ(courseOf(record, {"IP1 CH1", "EX2-1"}), Course::Order);
}

TEST(Lines, PointsThatFillAPlaneAreParted) {
    Record record;
    for (int i = 0; i < 6; ++i) {
        record.points.push_back(
            placed("J" + std::to_string(i + 1), "", {"", 30.0 * (i % 3), i < 3 ? 400.0 : 350.0}));
    }
    EXPECT_THAT(linesOf(record), ElementsAre(InstrumentLine{"J1–J3", {"J1", "J2", "J3"}},
                                             InstrumentLine{"J4–J6", {"J4", "J5", "J6"}}));
}

TEST(Lines, TheUsersOwnComeFirstAndTakeTheirPoints) {
    Record record{.points = {placed("A1", ""), placed("A2", ""), placed("A3", "")},
                  .lines = {{"Mine", {"A3", "A1"}}}};
    EXPECT_THAT(linesOf(record), ElementsAre(record.lines[0]));
    EXPECT_FALSE(lineThrough(record, "A2"));
}

} // namespace
} // namespace plumbline
