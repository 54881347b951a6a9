#include "core/base/packing.h"
#include "tests/core/watch/watched_dam.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::HasSubstr;

TEST(Findings, AnUntouchedDamRaisesNoAlert) {
    for (const auto& [point, track] : watchedDam().findings().tracks) {
        EXPECT_TRUE(track.departures.empty()) << point;
    }
}

TEST(Findings, AStepOnOnePointIsAnAlertOfThatPoint) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("B"), dam.last - 60, 0.6);
    const Findings findings = dam.findings();
    const Finding& worst = findings.points.front();
    EXPECT_EQ(worst.point, "B");
    EXPECT_EQ(worst.status, Status::Alert);
    EXPECT_EQ(worst.scope, Scope::Point);
    EXPECT_NEAR(*worst.since, dam.last - 60, 7);
    EXPECT_NEAR(worst.size, 0.6, 0.2);
    EXPECT_EQ(findings.count(Status::Alert), 1);
    EXPECT_NE(dam.finding("B", dam.last - 61).status, Status::Alert);
}

TEST(Findings, ADriftOfAWholeZoneIsAnAlertOfTheZone) {
    WatchedDam dam = watchedDam();
    for (const char* point : {"A", "B", "C"}) {
        plantDrift(dam.record.point(point), dam.last - 250, -1);
    }
    for (const char* point : {"A", "B", "C"}) {
        EXPECT_EQ(dam.finding(point).status, Status::Alert);
        EXPECT_EQ(dam.finding(point).scope, Scope::Zone);
    }
    EXPECT_NE(dam.finding("D").status, Status::Alert);
}

TEST(Findings, TheScopeIsUnknownWhereNoNeighbourReports) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 60, 1);
    for (const char* point : {"B", "C", "D"}) {
        dropReadings(dam.record.point(point), dam.last - 90);
    }
    EXPECT_EQ(dam.finding("A").scope, Scope::Unknown);
    EXPECT_EQ(dam.finding("B").status, Status::Stale);
    EXPECT_TRUE(dam.finding("B").isBlind);
}

TEST(Findings, OneWildReadingIsSuspectAndThenForgotten) {
    WatchedDam dam = watchedDam();
    const Day spiked = dam.record.point("A").daily().within({earliestDay, dam.last - 200}).days.back();
    changeReadings(dam.record.point("A"),
                   [=](Day day, double value) { return day == spiked ? 9999 : value; });
    EXPECT_EQ(dam.finding("A", spiked).status, Status::Suspect);
    EXPECT_TRUE(dam.findings().tracks.at("A").departures.empty());
}

TEST(Findings, AnExcursionEndsAndRaisesNoEcho) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 330, 3);
    plantStep(dam.record.point("A"), dam.last - 250, -3);
    const std::vector<Departure> departures = dam.findings().tracks.at("A").departures;
    ASSERT_EQ(departures.size(), 1);
    EXPECT_NEAR(departures.front().ended.value(), dam.last - 235, 20);
    EXPECT_NEAR(departures.front().size, 3, 0.3);
}

TEST(Findings, NeitherNewLoadsNorSilenceHideAnAlert) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 100, 2);
    EXPECT_EQ(dam.finding("A", dam.last + 400).status, Status::Alert);
    changeReadings(*dam.record.load(LoadKind::Level),
                   [&](Day day, double level) { return day > dam.last - 2 ? 160 : level; });
    EXPECT_EQ(dam.finding("A").status, Status::Alert);
    EXPECT_GE(dam.findings().count(Status::Extrapolation), 1);
}

TEST(Findings, ReadingsWithoutLoadsAreNotCalledNormal) {
    WatchedDam dam = watchedDam();
    dropReadings(*dam.record.load(LoadKind::Level), dam.last - 40);
    EXPECT_EQ(dam.finding("A").status, Status::Unmodelled);
    EXPECT_TRUE(dam.finding("A").isBlind);
}

TEST(Findings, FixedLimitsApplyWithoutAModel) {
    WatchedDam dam;
    const double latest = dam.record.point("C").daily().values.back();
    dam.surveillance.setLimits("C", {.upper = latest - 0.01});
    dam.surveillance.setLimits("D", {-100, 100});
    EXPECT_EQ(dam.finding("C").status, Status::Alert);
    EXPECT_EQ(dam.finding("D").status, Status::Unmodelled);
    EXPECT_FALSE(dam.finding("D").isBlind);
    EXPECT_THAT(errorOf([&] { dam.surveillance.setLimits("C", {2, 1}); }), HasSubstr("must lie below"));
}

TEST(Findings, AnAcknowledgementKeepsTheStatusAndLapsesIfTheDepartureDoubles) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.last - 100, 1);
    dam.surveillance.acknowledgements.push_back(
        dam.finding("A", dam.last - 50).acknowledged(dam.last - 50, "Seen"));
    EXPECT_EQ(dam.finding("A").status, Status::Alert);
    EXPECT_EQ(dam.finding("A").acknowledgement.value().note, "Seen");
    plantStep(dam.record.point("A"), dam.last - 20, 1.5);
    EXPECT_FALSE(dam.finding("A").acknowledgement);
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

TEST(Adoption, AMovementUnderWayMustBeAcknowledged) {
    WatchedDam dam;
    EXPECT_TRUE(dam.prepare(dam.last, {"A"}).concerns.empty());
    plantDrift(dam.record.point("A"), dam.last - 400, 1);
    const Adoption adoption = dam.prepare(dam.last, {"A"});
    ASSERT_EQ(adoption.concerns.size(), 1);
    adoption.applyTo(dam.surveillance);
    EXPECT_EQ(dam.surveillance.modelOf("A")->accepted.size(), 1);
}

TEST(Adoption, AnAbsorbedStepDoesNotHideTheNext) {
    WatchedDam dam;
    plantStep(dam.record.point("A"), dam.until - 100, 20);
    dam.prepare(dam.until, {"A"}).applyTo(dam.surveillance);
    EXPECT_NE(dam.finding("A").status, Status::Alert);
    plantStep(dam.record.point("A"), dam.last - 60, 1);
    EXPECT_EQ(dam.finding("A").status, Status::Alert);
}

TEST(Adoption, LeavesOutAPointThatCannotBeModelled) {
    WatchedDam dam;
    dropReadings(dam.record.point("B"), dam.record.span()->first + 30);
    const Adoption adoption = dam.prepare(dam.last, {"A", "B"});
    EXPECT_EQ(adoption.models.size(), 1);
    EXPECT_EQ(adoption.notes.at(0).point, "B");
    EXPECT_THAT(errorOf([&] { dam.prepare(dam.last, {"B"}); }), HasSubstr("too few readings"));
}

TEST(Adoption, RefusesRunsThatWouldFollowAMovement) {
    EXPECT_THAT(objectionToAdopting({builtInRecipe("neighbours")}).english(), HasSubstr("loads alone"));
    EXPECT_THAT(objectionToAdopting({builtInRecipe("last-reading")}).english(), HasSubstr("loads alone"));
    EXPECT_THAT(
        objectionToAdopting({.recipe = builtInRecipe("hst"), .protocol = Protocol::Published}).english(),
        HasSubstr("causal"));
}

} // namespace
} // namespace plumbline
