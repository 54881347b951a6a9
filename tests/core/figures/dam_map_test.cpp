#include "core/figures/dam_layout.h"
#include "core/figures/dam_map.h"
#include "core/study/examples.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

const Record& mappedArch() {
    static const Record record = exampleRecord(DamType::Arch);
    return record;
}

std::set<std::pair<double, double>> markedPlaces(const Figure& figure) {
    std::set<std::pair<double, double>> places;
    for (const Trace& trace : figure.panels.front().traces) {
        for (std::size_t i = 0; i < trace.points.size(); ++i) {
            places.emplace(trace.x[i], trace.y[i]);
        }
    }
    return places;
}

TEST(DamMap, DrawsAZoneAtItsPointsPositions) {
    const Point& point = mappedArch().point("PL13-3");
    const Figure figure =
        damMap(mappedArch(), point.family(), {}, zoneGroups({.zoneOf = {{"PL13-3", 2}, {"PL5-1", 1}}}));
    EXPECT_THAT(figure.trace("Zone 2").x, testing::ElementsAre(*point.position.chainage));
    EXPECT_THAT(figure.trace("Zone 2").y, testing::ElementsAre(*point.position.elevation));
    EXPECT_EQ(markedPlaces(figure).size(), 29U);
}

TEST(DamMap, ColoursByANumberAndLeavesUndefinedOnesFaint) {
    const Figure figure = damMap(mappedArch(), mappedArch().families().front(), {}, Message::verbatim("Lag"),
                                 {{"PL5-1", 3}, {"PL5-2", missing}, {"PL9-1", 40}});
    EXPECT_THAT(figure.trace("Lag").shades, testing::ElementsAre(3, 40));
    EXPECT_EQ(figure.shading->to, 40);
    EXPECT_EQ(markedPlaces(figure).size(), 29U);
}

TEST(DamMap, TheValleyHoldsEveryPoint) {
    for (const Record& record : {mappedArch(), exampleRecord(DamType::Gravity)}) {
        const DamOutline outline = outlineOf(record);
        for (const Point& point : record.points) {
            EXPECT_LT(outline.groundAt(*point.position.chainage), *point.position.elevation) << point.name;
            EXPECT_GE(outline.crest, *point.position.elevation) << point.name;
        }
    }
}

TEST(DamMap, EveryPointHasAPlaceOfItsOwnHoweverFewHavePositions) {
    Record record = mappedArch();
    for (Point& point : record.points) {
        point.position = {};
        EXPECT_EQ(markedPlaces(damMap(record, point.family(), {}, {})).size(), 29U) << point.name;
    }
    const DamLayout layout = layOutDam(record, record.families().front());
    EXPECT_TRUE(layout.schematic);
    ASSERT_EQ(layout.lines.size(), 6U);
    EXPECT_EQ(layout.lines.front().name, "PL5");
}

} // namespace
} // namespace plumbline
