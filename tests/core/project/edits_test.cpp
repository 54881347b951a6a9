#include "core/project/edits.h"
#include "core/project/project_file.h"
#include "core/project/study_edits.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Editing : public testing::Test {
protected:
    Editing() {
        const std::map<std::string, int> zoneOf{{"A", 1}, {"B", 1}, {"C", 2}, {"D", 2}};
        storeZones(project,
                   {.kind = project.record.point("A").kind, .k = 2, .zoneOf = zoneOf, .found = zoneOf});
        storeGroups(project, {}, {{.points = {"A", "B"}}});
    }

    Shared<plumbline::Run> trained(const char* recipe, std::vector<std::string> targets) const {
        StageCache cache;
        return train(project.record, {.recipe = builtInRecipe(recipe), .targets = std::move(targets)}, cache,
                     Progress{});
    }

    void makeSeepage(const std::vector<std::string>& names) {
        std::vector<Point> described;
        for (const std::string& name : names) {
            described.emplace_back(project.record.point(name)).kind = {Quantity::Seepage};
        }
        describePoints(project, described);
    }

    Project project{smallDam()};
};

TEST_F(Editing, APointOfANewKindLeavesItsZoneAndGroup) {
    makeSeepage({"A"});
    EXPECT_THAT(project.zoning.at(0).members(1), ElementsAre("B"));
    EXPECT_THAT(project.groups.at(0).points, ElementsAre("B"));
}

TEST_F(Editing, AGroupThatChangesKindTogetherStaysButAnEmptyZoneDoesNot) {
    makeSeepage({"A", "B"});
    EXPECT_THAT(project.groups.at(0).points, ElementsAre("A", "B"));
    EXPECT_THAT(project.zoning, IsEmpty());
}

TEST_F(Editing, ZonesStayWithPointsThatAreAllDescribedAnew) {
    const Zones before = project.zoning.at(0);
    std::vector<Point> described = project.record.points;
    for (Point& point : described) {
        point.kind = {};
        point.system = point.name == "A" ? "Crest" : "Gallery";
    }
    describePoints(project, described);
    const Zones* zones = project.zonesOf({{}, "Gallery"});
    ASSERT_TRUE(zones);
    EXPECT_THAT(zones->members(1), ElementsAre("B"));
    EXPECT_EQ(zones->members(2), before.members(2));
}

TEST_F(Editing, APointThatBecomesALoadLeavesAllThatIsForPoints) {
    storeRun(project, trained("hst", {"A", "B"}));
    storeRun(project, trained("hst", {"A"}));
    setLine(project, {"Crest", {"a", "B", "C"}});
    setRole(project, "a", LoadKind::Rain);
    EXPECT_EQ(project.record.load(LoadKind::Rain)->aggregate, DailyAggregate::Sum);
    EXPECT_THAT(project.groups.at(0).points, ElementsAre("B"));
    EXPECT_THAT(project.record.lines.at(0).points, ElementsAre("B", "C"));
    EXPECT_FALSE(project.zoning.at(0).zoneOf.contains("A"));
    ASSERT_EQ(project.runs.size(), 1U);
    EXPECT_THAT(project.runs[0].run->request.targets, ElementsAre("B"));
    EXPECT_FALSE(isOutOfDate(*project.runs[0].run, project.record));
}

TEST_F(Editing, ADamHasOneLevel) {
    EXPECT_THAT(
        errorOf([&] { applyEdit(project, [](Project& edited) { setRole(edited, "A", LoadKind::Level); }); }),
        HasSubstr("only one series"));
    EXPECT_TRUE(project.record.findPoint("A"));
}

TEST_F(Editing, NamesStayUniqueAndFormerOnesAreRemembered) {
    for (const char* taken : {"b", "LEVEL", "g1", " "}) {
        EXPECT_THROW(renameSeries(project, "A", taken), Error) << taken;
    }
    renameSeries(project, "A", "X");
    renameSeries(project, "X", "Y");
    deleteSeries(project, "B");
    EXPECT_EQ(project.formerNames.at("a"), "Y");
    EXPECT_EQ(project.formerNames.at("b"), std::nullopt);
    EXPECT_THAT(project.log.back().what.english(), HasSubstr("B was deleted"));
}

TEST_F(Editing, AResultForAPointThatIsGoneIsNotStored) {
    const Shared<plumbline::Run> run = trained("hst", {"A"});
    const Zones zones = project.zoning.at(0);
    deleteSeries(project, "A");
    EXPECT_THAT(errorOf([&] { storeRun(project, run); }), HasSubstr("A was removed"));
    EXPECT_THAT(errorOf([&] { storeZones(project, zones); }), HasSubstr("A was removed"));
}

TEST_F(Editing, ProposedGroupsReplaceThoseOfTheSamePoints) {
    addGroup(project, "D");
    storeGroups(project, std::vector<std::string>{"A", "B", "C"}, {{.points = {"B", "C"}}});
    EXPECT_THAT(project.groups, ElementsAre(PointGroup{"G2", {"D"}}, PointGroup{"G1", {"B", "C"}}));
    EXPECT_THROW(renameGroup(project, "G1", "g2"), Error);
}

TEST_F(Editing, ACorrectedReadingKeepsItsImportedValue) {
    Point& point = project.record.point("A");
    const Instant morning = startOf(project.record.span()->last + 1) + 30'000;
    setReading(project, "A", morning, 1);
    EXPECT_THAT(point.amendments, IsEmpty());
    setReading(project, "A", startOf(dayOf(morning)), 2);
    setReading(project, "A", morning, 3);
    EXPECT_EQ(point.daily().values.back(), 3);
    EXPECT_THAT(point.amendments, ElementsAre(Amendment{morning, 1}));
    EXPECT_THAT(project.log.back().what.english(), HasSubstr("from 2 to 3"));

    setReading(project, "A", morning + 60, 4);
    EXPECT_THAT(errorOf([&] { setReading(project, "A", startOf(dayOf(morning)), 5); }),
                HasSubstr("Give the time"));
    EXPECT_THAT(errorOf([&] { setReading(project, "A", now() + (9 * secondsPerDay), 5); }),
                HasSubstr("not come yet"));
}

TEST(RunSize, IsAtMostSixteenBytesAPointAndDay) {
    constexpr int days = 4000;
    const ScratchFolder folder;
    Project project{smallDam({.days = days})};
    for (Point& point : project.record.points) {
        changeReadings(point, [](Day, double value) { return std::round(value * 1e4) / 1e4; });
    }
    const auto size = [&] {
        saveProject(project, folder / "a.plumb");
        return std::filesystem::file_size(folder / "a.plumb");
    };
    for (const char* recipe : {"hst", "neighbours"}) {
        const auto before = size();
        StageCache cache;
        storeRun(project, train(project.record,
                                {.recipe = builtInRecipe(recipe), .targets = project.record.pointNames()},
                                cache, Progress{}));
        EXPECT_LE(size() - before, 16 * project.record.points.size() * days) << recipe;
    }
}

} // namespace
} // namespace plumbline
