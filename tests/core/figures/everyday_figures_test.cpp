#include "core/figures/dam_layout.h"
#include "core/figures/dam_map.h"
#include "core/figures/dam_views.h"
#include "core/figures/kept_figures.h"
#include "core/figures/profile_figures.h"
#include "core/figures/readings_figure.h"
#include "core/figures/relation_figures.h"
#include "core/figures/traces.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// A wire along the crest, with two points in section 2, and a pendulum below them that was zeroed earlier.
class GravityDam : public testing::Test {
protected:
    GravityDam() {
        record.damType = DamType::Gravity;
        record.baseLevel = 320;
        record.loads = {Load::of(LoadKind::Level,
                                 {"Upstream", "m", toSeries({{0, 100, 110, 120}, {390, 400, 405, 410}})}),
                        Load::of(LoadKind::Tailwater, {"Downstream", "m", toSeries({{120}, {330}})})};
        add("EX1-1", "Wires", {"1", -60, 415, 0}, {{100, 110, 120}, {0, 1, 2}});
        add("EX1-2", "Wires", {"2", -12, 415, 0}, {{100, 110, 120}, {0, 2, 4}});
        add("EX1-3", "Wires", {"2", 18, 415, 0}, {{100, 110, 120}, {0, 5, 9}});
        add("IP1", "Pendulums", {"2", 0, 325, 5}, {{0, 90, 100, 110, 120}, {0, 7, 7, 7.5, 8}});
    }

    Point& add(const std::string& name, const std::string& system, const Position& position,
               const DailySeries& readings) {
        Point& point = record.points.emplace_back(
            Point{{name, "mm", toSeries(readings)}, {Quantity::Displacement, Direction::Radial}});
        point.position = position;
        point.system = system;
        return point;
    }
    FigureSubject about(const std::string& point) const {
        return {.project = Project{record}, .pointName = point, .dates = {120}};
    }
    static const Trace& lastProfile(const Figure& figure) {
        return figure.trace("1970-05-01, level 410.0 m");
    }

    Record record;
};

TEST_F(GravityDam, TheCrestProfileKeepsEveryPointOfASection) {
    const Figure figure = crestProfile(about("EX1-1"));
    EXPECT_THAT(lastProfile(figure).y, ElementsAre(2, 4, 9));
    EXPECT_EQ(figure.panels[0].y.title.english(), "Displacement, along the river (mm)");
}

TEST_F(GravityDam, ADeflectionCurveCountsFromOneDayAndInOneDirection) {
    add("IP1 across", "Pendulums", {"2", 0, 350, 5}, {{100, 120}, {0, 50}}).kind.direction =
        Direction::Tangential;
    record.point("EX1-3").positiveSense = Sense::Downstream;
    record.point("IP1").positiveSense = Sense::Upstream;
    const Figure figure = plumbLineProfile(about("EX1-3"));
    EXPECT_THAT(lastProfile(figure).x, ElementsAre(9, -1));
    EXPECT_THAT(lastProfile(figure).y, ElementsAre(415, 325));
    EXPECT_EQ(figure.panels[0].x.title.english(), "Change since 1970-04-11 (mm)");
}

TEST_F(GravityDam, AProfileCanBeRelativeToADate) {
    FigureSubject subject = about("EX1-2");
    subject.reference = 110;
    EXPECT_THAT(lastProfile(lineProfile(subject)).y, ElementsAre(1, 2, 4));
    EXPECT_THAT(heatMapFigure(subject).trace("EX1").shades, Contains(4));
}

TEST_F(GravityDam, AnOverlayHasAPanelForEachKindAndLoad) {
    add("UP1", "Standpipes", {"2", 0, 322, 8}, {{120}, {350}}).kind = {Quantity::PiezometricLevel};
    FigureSubject subject = about("EX1-1");
    EXPECT_EQ(overlayFigure(subject).panels.at(0).traces.size(), 3U);
    subject.series = {"EX1-1", "UP1", "IP1", "downstream"};
    const Figure figure = overlayFigure(subject);
    ASSERT_EQ(figure.panels.size(), 3U);
    EXPECT_THAT(figure.trace("Tailwater level").y, ElementsAre(330));
}

TEST_F(GravityDam, UpliftRunsFromTheReservoirAtTheHeelToTheTailwaterAtTheToe) {
    add("UP1", "Standpipes", {"2", 0, 322, 8}, {{120}, {350}}).kind = {Quantity::PiezometricLevel};
    record.views = {{Projection::Section, "2", {-2, -2, 70}, {320, 415, 320}}};
    const Figure figure = upliftFigure(about("EX1-2"));
    const Trace& ends = figure.panels[0].traces.back();
    EXPECT_THAT(ends.x, ElementsAre(-2, 8, 8, 8, 70));
    EXPECT_THAT(ends.y, ElementsAre(410, 350, testing::IsNan(), 350, 330));
}

TEST_F(GravityDam, TheMapHasTheCrestWhereTheInstrumentsAre) {
    EXPECT_EQ(outlineOf(record).crest, 415);
    EXPECT_EQ(outlineOf(record).base, 320);
}

TEST_F(GravityDam, ACrossSectionShowsItsOwnPointsByOffsetAndLeavesUnplacedOnesBelow) {
    add("J1", "Joints", {"2"}, {{120}, {1}}).kind = {Quantity::CrackOpening};
    const Figure figure =
        drawKept(about("IP1").project, {.kind = "map", .point = "IP1", .view = "2"}, Progress{});
    std::map<std::string, std::pair<double, double>> places;
    for (const Trace& trace : figure.panels[0].traces) {
        for (std::size_t i = 0; i < trace.points.size(); ++i) {
            places[trace.points[i]] = {trace.x[i], trace.y[i]};
        }
    }
    EXPECT_EQ(places.size(), 4U);
    EXPECT_EQ(places["IP1"], std::pair(5.0, 325.0));
    EXPECT_LT(places["J1"].second, 320);
}

TEST_F(GravityDam, TheLastYearIsSetAgainstTheEnvelopeOfEarlierOnes) {
    const std::vector<Day> days{0, 10, 20, 30, 365, 375};
    record.loads[0].readings = toSeries({days, {0, 2, 2, 0, 1, 3}});
    add("A", "", {}, {days, {0, 4, 6, 2, 3, 7}});
    const Figure figure = againstFigure(about("A"));
    EXPECT_THAT(figure.trace("Envelope of earlier years").y, ElementsAre(0, 4, 6, 2));
    EXPECT_THAT(figure.trace("Fitted line").y, testing::Pointwise(testing::DoubleNear(1e-9), {1.0, 7.0}));
    EXPECT_THAT(figure.notes.back().english(), HasSubstr("2 readings of 1971, 1 lie outside"));
    EXPECT_THAT(yearOverYearFigure(about("A")).trace("1970").x, ElementsAre(1, 11, 21, 31));
}

TEST(ProcessLine, GoesOnWhereTheRoundsBecomeRarerAndBreaksAtATrueGap) {
    std::vector<Day> days;
    for (Day day = 0; day < 1000; day += day < 700 ? 2 : day == 800 ? 100 : 10) {
        days.push_back(day);
    }
    const Trace line = timeTrace({}, {}, days, Vector::Zero(std::ssize(days)));
    ASSERT_EQ(asVector(line.y).array().isNaN().count(), 1);
    EXPECT_THAT(line.x, Contains(801));
}

} // namespace
} // namespace plumbline
