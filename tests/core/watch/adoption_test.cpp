#include "tests/core/watch/watched_dam.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::HasSubstr;

TEST(Adoption, AnAlertThatCameAndWentMustBeSeenFirst) {
    WatchedDam dam = watchedDam();
    plantSpike(dam.record.point("A"), dam.last - 100, 10);
    Adoption adoption = dam.prepare(dam.last, {"A"});
    ASSERT_EQ(adoption.concerns.size(), 1);
    EXPECT_TRUE(adoption.concerns[0].evidence);
    adoption.leaveOut("A");
    EXPECT_TRUE(adoption.models.empty() && adoption.concerns.empty());

    dam.acknowledge("A", dam.last);
    EXPECT_TRUE(dam.prepare(dam.last, {"A"}).concerns.empty());
}

TEST(Adoption, ABandTooWideToWatchAnythingIsAConcern) {
    Predictions well{.days = {0, 1},
                     .measured = Eigen::Vector2d(3, 10),
                     .lower = Eigen::Vector2d(2, 4),
                     .upper = Eigen::Vector2d(4, 16)};
    EXPECT_TRUE(doubtAboutBand(well, "m").empty());
    well.upper[1] = 500;
    EXPECT_THAT(doubtAboutBand(well, "m").english(), HasSubstr("248.00 m"));
}

TEST(Adoption, ASlowDriftDoesNotVanishThroughYearlyAdoption) {
    WatchedDam dam{smallDam({.days = 3300, .interval = 7})};
    const Day began = dam.last - 6 * 365;
    plantDrift(dam.record.point("A"), began, 0.1);
    std::vector<Cause> causes;
    for (Day until = began; until < dam.last; until += 365) {
        dam.prepare(until, {"A"}).applyTo(dam.surveillance);
        const Finding finding = dam.finding("A", until + 365);
        if (finding.status == Status::Alert) {
            causes.push_back(finding.leading()->cause);
        }
    }
    EXPECT_THAT(causes, testing::Contains(Cause::Creep));
    EXPECT_NEAR(dam.surveillance.modelOf("A")->reference->frozen.until(), began, 10);
}

TEST(Adoption, AnAcceptedStepIsNormalForTheFirstModelToo) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("A"), dam.until + 30, 5);
    dam.prepare(dam.until + 150, {"A"}).applyTo(dam.surveillance);
    EXPECT_NEAR(dam.surveillance.modelOf("A")->reference->accepted, 5, 0.15);
    EXPECT_THAT(dam.finding("A").why.english(), testing::Not(HasSubstr("first model")));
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
