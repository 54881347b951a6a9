#include "core/base/packing.h"
#include "tests/core/watch/watched_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

TEST(Findings, AnUntouchedDamRaisesNoAlert) {
    const Findings findings = watchedDam().findings();
    EXPECT_EQ(findings.verdict(), Verdict::Normal);
    EXPECT_TRUE(findings.incidents.empty() && findings.lapses.empty() && findings.notes.empty());
}

TEST(Findings, AStepIsCalledAStepAndDatedToItsReading) {
    WatchedDam dam = watchedDam();
    const Day stepped = dam.record.point("B").daily({dam.last - 60, latestDay}).days.front();
    plantStep(dam.record.point("B"), stepped, 0.3);
    const Findings findings = dam.findings();
    const Finding& worst = findings.points.front();
    EXPECT_EQ(worst.point, "B");
    ASSERT_EQ(worst.status, Status::Alert);
    EXPECT_EQ(worst.leading()->cause, Cause::Step);
    EXPECT_EQ(worst.scope, Scope::Point);
    EXPECT_EQ(worst.since(), stepped);
    EXPECT_NEAR(worst.leading()->size, 0.3, 0.15);
    EXPECT_EQ(findings.count(Status::Alert), 1);
    EXPECT_NE(dam.finding("B", stepped - 1).status, Status::Alert);
}

TEST(Findings, ADriftOfAZoneIsOneIncident) {
    WatchedDam dam = watchedDam();
    for (const char* point : {"A", "B", "C"}) {
        plantDrift(dam.record.point(point), dam.last - 250, -1);
    }
    const Findings findings = dam.findings();
    ASSERT_EQ(findings.incidents.size(), 1);
    EXPECT_THAT(findings.incidents[0].points, UnorderedElementsAre("A", "B", "C"));
    EXPECT_EQ(findings.incidents[0].cause, Cause::Drift);
    EXPECT_NEAR(findings.incidents[0].since, dam.last - 250, 45);
    EXPECT_EQ(findings.of("A")->scope, Scope::Zone);
}

TEST(Findings, PointsThatMovedAtDifferentTimesAreIncidentsOfTheirOwnAndTheLargestLeads) {
    WatchedDam dam = watchedDam();
    plantDrift(dam.record.point("A"), dam.last - 300, 0.6);
    plantStep(dam.record.point("B"), dam.last - 20, 25);
    const std::vector<Incident> incidents = dam.findings().incidents;
    ASSERT_EQ(incidents.size(), 2);
    EXPECT_THAT(incidents[0].points, ElementsAre("B"));
    EXPECT_EQ(incidents[0].grade, 3);

    dam.acknowledge("B", dam.last);
    EXPECT_THAT(dam.findings().incidents[0].points, ElementsAre("A"));
}

TEST(Findings, ALineOrAPlaceNextToEachOtherJoinsPointsOfDifferentZones) {
    WatchedDam dam = watchedDam();
    for (auto& [point, model] : dam.surveillance.models) {
        model.zone = {point == "A" ? "B" : (point == "B" ? "A" : (point == "C" ? "D" : "C"))};
    }
    dam.record.lines = {{"Left", {"A", "B"}}, {"Right", {"C", "D"}}};
    plantStep(dam.record.point("B"), dam.last - 20, 2);
    plantStep(dam.record.point("C"), dam.last - 20, 2);
    EXPECT_EQ(dam.findings().incidents.size(), 2);

    WatchedDam lined = dam;
    lined.record.lines.push_back({"Gallery", {"B", "C"}});
    EXPECT_EQ(lined.findings().incidents.size(), 1);

    for (double chainage = 0; Point& point : dam.record.points) {
        point.position.chainage = chainage += 20;
    }
    EXPECT_EQ(dam.findings().incidents.size(), 1);
}

TEST(Findings, APointWithOneMovingNeighbourDidNotMoveAlone) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 20, 2);
    EXPECT_THAT(dam.finding("A").why.english(), HasSubstr("It moved alone"));
    plantStep(dam.record.point("B"), dam.last - 20, 2);
    EXPECT_THAT(dam.finding("A").why.english(),
                AllOf(HasSubstr("1 of 3 neighbours moved with it"), Not(HasSubstr("alone"))));
}

TEST(Findings, TheScopeIsUnknownWhereNoNeighbourReports) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 60, 1);
    for (const char* point : {"B", "C", "D"}) {
        dropReadings(dam.record.point(point), dam.last - 90);
    }
    EXPECT_EQ(dam.finding("A").scope, Scope::Unknown);
    EXPECT_THAT(dam.findings().lapses.at(0).points, UnorderedElementsAre("B", "C", "D"));
}

TEST(Findings, AnExcursionEndsAndRaisesNoEcho) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 330, 3);
    plantStep(dam.record.point("A"), dam.last - 250, -3);
    const std::vector<Departure> departures = dam.findings().tracks.at("A").detection.departures;
    ASSERT_EQ(departures.size(), 1);
    EXPECT_NEAR(departures.front().ended.value(), dam.last - 250, 7);
    EXPECT_NEAR(departures.front().peak, 3, 0.3);
}

TEST(Findings, AnAcknowledgementKeepsTheStatusAndLapsesIfTheDepartureDoubles) {
    WatchedDam dam = watchedDam();
    plantDrift(dam.record.point("A"), dam.last - 300, 4);
    dam.acknowledge("A", dam.last - 200);
    const Findings seen = dam.findings(dam.last - 150);
    EXPECT_EQ(seen.verdict(), Verdict::Alert);
    EXPECT_EQ(seen.verdictOnNews(), Verdict::Normal);
    EXPECT_THAT(seen.of("A")->explanation().english(), HasSubstr("Seen"));
    EXPECT_EQ(dam.findings().verdictOnNews(), Verdict::Alert);
}

TEST(Findings, AJumpAfterAnAcknowledgementIsNewEvenIfItIsSmaller) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 100, 10);
    dam.acknowledge("A", dam.last - 50);
    EXPECT_FALSE(dam.finding("A").isNew());
    plantStep(dam.record.point("A"), dam.last - 20, 3);
    EXPECT_TRUE(dam.finding("A").isNew());
}

TEST(Findings, AnAcknowledgementDoesNotCoverReadingsThatAreImportedAfterIt) {
    WatchedDam dam = watchedDam();
    plantSpike(dam.record.point("A"), dam.last - 100, 10);
    dam.acknowledge("A", dam.last + 5);
    append(dam.record.point("A"), startOf(dam.last + 1), 40);
    EXPECT_TRUE(dam.finding("A", dam.last + 5).isNew());
}

TEST(Findings, AnAcknowledgedAlertThatFallsSilentIsNewAgain) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 100, 10);
    dam.acknowledge("A", dam.last - 50);
    dropReadings(dam.record.point("A"), dam.last - 40);
    EXPECT_EQ(dam.findings().verdictOnNews(), Verdict::Unwatched);
}

TEST(Findings, AppendingNeverChangesAnEarlierPrediction) {
    const WatchedDam dam = watchedDam();
    WatchedDam earlier = dam;
    earlier.surveillance = unpack<Surveillance>(pack(dam.surveillance));
    for (Instrument* instrument :
         std::array<Instrument*, 3>{earlier.record.load(LoadKind::Level), earlier.record.load(LoadKind::Air),
                                    &earlier.record.point("A")}) {
        dropReadings(*instrument, dam.last - 150);
    }
    const Predictions then = earlier.findings().tracks.at("A").predictions;
    const Predictions now = dam.findings().tracks.at("A").predictions.within({earliestDay, then.days.back()});
    EXPECT_EQ(now.predicted, then.predicted);
    EXPECT_EQ(now.upper, then.upper);
    EXPECT_TRUE(dam.findings().notes.empty());
}

TEST(Findings, EditedCalibrationReadingsAreNoted) {
    WatchedDam dam = watchedDam();
    dam.record.point("D").replacements.push_back({dam.until - 100, 0.01});
    EXPECT_THAT(dam.findings().notes.at(0).english(), HasSubstr("models of D"));
}

} // namespace
} // namespace plumbline
