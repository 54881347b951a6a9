#include "core/project/merge.h"
#include "core/project/project_file.h"
#include "core/project/study_edits.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "tests/core/import/importing.h"
#include "tests/support/files.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Merging : public testing::Test {
protected:
    Merging() {
        importText(m_base, "date,level,A,B\n2021-03-01,90,1,2\n");
        m_mine = m_theirs = m_base;
    }

    Merged merged(Side winner = Side::Mine) const { return mergeProjects(m_base, m_mine, m_theirs, winner); }

    Project m_base;
    Project m_mine;
    Project m_theirs;
};

TEST_F(Merging, KeepsWhatEachSideHasDone) {
    m_mine.record.point("A").masks.push_back({0, 1, "spike"});
    m_mine.record.events.push_back({5, "flood"});
    m_mine.record.points.pop_back();
    importText(m_mine, "date,A\n2021-03-03,5\n");
    m_theirs.record.events.push_back({6, "earthquake"});
    importText(m_theirs, "date,level,A,B,C\n2021-03-02,91,3,,4\n");

    const auto [project, collisions] = merged();
    EXPECT_THAT(collisions, IsEmpty());
    EXPECT_THAT(project.record.pointNames(), ElementsAre("A", "C"));
    EXPECT_THAT(*project.record.point("A").readings.values, ElementsAre(1, 3, 5));
    EXPECT_EQ(project.record.point("A").masks.size(), 1U);
    EXPECT_EQ(project.record.load(LoadKind::Level)->readings.size(), 2U);
    EXPECT_EQ(project.record.events.size(), 2U);
}

TEST_F(Merging, ReportsCollisionsAndLetsTheWinnerDecideOnlyThose) {
    importText(m_mine, "date,A\n2021-03-02,5\n2021-03-03,6\n");
    importText(m_theirs, "date,A\n2021-03-02,7\n2021-03-04,8\n");
    EXPECT_THAT(merged().collisions, ElementsAre("record/points/a/readings"));
    EXPECT_THAT(*merged(Side::Mine).project.record.point("A").readings.values, ElementsAre(1, 5, 6, 8));
    EXPECT_THAT(*merged(Side::Theirs).project.record.point("A").readings.values, ElementsAre(1, 7, 6, 8));
}

TEST_F(Merging, RemovingWhatTheOtherHasChangedCollides) {
    m_mine.record.points.pop_back();
    importText(m_theirs, "date,B\n2021-03-02,7\n");
    EXPECT_THAT(merged().collisions, ElementsAre("record/points/b"));
}

TEST_F(Merging, BothSidesKeepTheirRuns) {
    const Record dam = smallDam();
    const auto trained = [&](const char* recipe) {
        StageCache cache;
        return train(dam, {.recipe = builtInRecipe(recipe), .targets = {"A"}}, cache, Progress{});
    };
    m_mine.report.runs = {storeRun(m_mine, trained("hst")).id};
    storeRun(m_theirs, trained("last-reading"));
    const auto [project, collisions] = merged();
    EXPECT_THAT(collisions, IsEmpty());
    EXPECT_EQ(project.run("R1").name, "last-reading");
    EXPECT_EQ(project.run("R2").name, "hst");
    EXPECT_THAT(*project.report.runs, ElementsAre("R2"));
    EXPECT_EQ(project.runsMade, 2);
}

TEST_F(Merging, ASaveIsHeldBackByACollision) {
    const ScratchFolder folder;
    const auto path = folder / "dam.plumb";
    saveProject(m_base, path);
    const Baseline baseline = loadBaseline(path);
    updateProject(path, [](Project& project) { project.record.name = "Theirs"; });
    m_mine.record.name = "Mine";
    m_mine.record.baseLevel = 50;

    EXPECT_FALSE(saveMerging(m_mine, baseline, path, {}).saved);
    EXPECT_FALSE(loadProject(path).record.baseLevel);
    EXPECT_TRUE(saveMerging(m_mine, baseline, path, Side::Theirs).saved);
    EXPECT_EQ(loadProject(path).record.name, "Theirs");
    EXPECT_EQ(loadProject(path).record.baseLevel, 50);
}

} // namespace
} // namespace plumbline
