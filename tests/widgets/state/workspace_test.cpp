#include "core/study/recipe_file.h"
#include "tests/support/files.h"
#include "tests/widgets/state/state_fixture.h"
#include "widgets/state/storage.h"
#include "widgets/state/training.h"

namespace plumbline {
namespace {

void renameDam(Workspace& workspace, const std::string& name) {
    workspace.edit("Rename", [&](Project& project) { project.record.name = name; });
}

RunRequest hstOfA() {
    return {.recipe = builtInRecipe("hst"), .targets = {"A"}};
}

TEST_F(State, UndoRestoresTheProjectAndItsCleanState) {
    const Record before = workspace.record();
    renameDam(workspace, "Other");
    EXPECT_TRUE(workspace.document().isModified());
    workspace.document().undoStack().undo();
    EXPECT_EQ(workspace.record(), before);
    EXPECT_FALSE(workspace.document().isModified());
    workspace.document().undoStack().redo();
    EXPECT_EQ(workspace.record().name, "Other");
}

TEST_F(State, AnEditThatFailsHalfwayChangesNothing) {
    EXPECT_FALSE(workspace.edit("Break", [](Project& project) {
        project.record.points.pop_back();
        project.record.point("nowhere");
    }));
    EXPECT_EQ(workspace.record().points.size(), 4U);
    EXPECT_FALSE(workspace.document().undoStack().canUndo());
    EXPECT_THAT(said, testing::ElementsAre(testing::HasSubstr("nowhere")));
}

TEST_F(State, TheSelectionFollowsWhatExists) {
    workspace.selection().setPoint("D");
    queueTraining(workspace, hstOfA());
    settle(jobs);
    workspace.selection().setTickedRuns({"R1"});
    workspace.edit("Remove", [](Project& project) {
        project.record.points.pop_back();
        project.runs.clear();
    });
    EXPECT_EQ(workspace.selection().point(), "A");
    EXPECT_EQ(workspace.currentRun(), nullptr);
    EXPECT_TRUE(workspace.selection().tickedRuns().empty());
}

TEST_F(State, ARunThatWasUndoneDoesNotGiveItsIdAway) {
    queueTraining(workspace, hstOfA());
    settle(jobs);
    workspace.document().undoStack().undo();
    queueTraining(workspace, hstOfA());
    settle(jobs);
    ASSERT_EQ(workspace.project().runs.size(), 1U);
    EXPECT_EQ(workspace.currentRun()->id, "R2");
}

TEST_F(State, ARunDoesNotLandInTheNextProject) {
    queueTraining(workspace, hstOfA());
    workspace.document().open({.record = smallDam()});
    settle(jobs);
    EXPECT_TRUE(workspace.project().runs.empty());
}

TEST_F(State, UndoingAPointWhileItTrainsStoresNoRunOfIt) {
    workspace.edit("Import", [](Project& project) {
        Point added = project.record.points.front();
        added.name = "New";
        project.record.points.push_back(std::move(added));
    });
    workspace.selection().setPoint("New");
    queueTraining(workspace, {.recipe = builtInRecipe("hst"), .targets = {"New"}});
    workspace.document().undoStack().undo();
    settle(jobs);
    EXPECT_TRUE(workspace.project().runs.empty());
    EXPECT_EQ(workspace.selection().point(), "A");
    EXPECT_THAT(said, testing::ElementsAre(testing::HasSubstr("New was removed")));
}

TEST_F(State, AnEditMadeWhileSavingRemainsUnsaved) {
    const ScratchFolder folder;
    renameDam(workspace, "Saved");
    queueSaving(workspace, folder / "dam.plumb");
    renameDam(workspace, "Later");
    settle(jobs);
    EXPECT_EQ(workspace.record().name, "Later");
    EXPECT_TRUE(workspace.document().isModified());
    queueOpening(workspace, folder / "dam.plumb");
    settle(jobs);
    EXPECT_EQ(workspace.record().name, "Saved");
    EXPECT_FALSE(workspace.document().isModified());
}

TEST_F(State, AFileThatFailsLeavesTheProjectOpenAndUnsaved) {
    const ScratchFolder folder;
    renameDam(workspace, "Mine");
    queueOpening(workspace, folder / "absent.plumb");
    queueSaving(workspace, folder / "absent" / "dam.plumb", [] { FAIL(); });
    settle(jobs);
    EXPECT_EQ(said.size(), 2U);
    EXPECT_EQ(workspace.record().name, "Mine");
    EXPECT_TRUE(workspace.document().isModified());
}

} // namespace
} // namespace plumbline
