#include "core/project/project_file.h"
#include "core/study/recipe_file.h"
#include "tests/support/files.h"
#include "tests/widgets/state/state_fixture.h"
#include "widgets/state/recovery.h"
#include "widgets/state/storage.h"
#include "widgets/state/training.h"

#include <QDir>

namespace plumbline {
namespace {

class SharedFile : public State {
protected:
    SharedFile() {
        queueSaving(workspace, path);
        settle(jobs);
    }

    void setName(const char* name) {
        workspace.edit({}, [name](Project& project) { project.record.name = name; });
    }
    void nightlyJob(const char* name = nullptr) const {
        updateProject(path, [name](Project& project) {
            project.record.events.push_back({1, "Nightly"});
            project.record.name = name ? name : project.record.name;
        });
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "dam.plumb";
};

TEST_F(SharedFile, ASaveMergesWhatAnotherProgramHasSaved) {
    setName("Mine");
    nightlyJob();
    queueSaving(workspace, path);
    settle(jobs);
    EXPECT_EQ(loadProject(path).record, workspace.record());
    EXPECT_EQ(workspace.record().name, "Mine");
    EXPECT_EQ(workspace.record().events.size(), 1U);
    EXPECT_FALSE(workspace.document().isModified());
    EXPECT_FALSE(workspace.document().undoStack().canUndo());
}

TEST_F(SharedFile, AnEditMadeDuringAMergeIsKeptToo) {
    nightlyJob();
    queueSaving(workspace, path);
    setName("Later");
    settle(jobs);
    EXPECT_EQ(loadProject(path).record.name, "Later");
    EXPECT_EQ(loadProject(path).record.events.size(), 1U);
}

TEST_F(SharedFile, ACollisionIsAskedAbout) {
    setName("Mine");
    nightlyJob("Theirs");
    for (const std::optional<Side> answer : {std::optional<Side>(), std::optional(Side::Mine)}) {
        queueSaving(workspace, path, {}, [answer](const auto&) { return answer; });
        settle(jobs);
        EXPECT_EQ(loadProject(path).record.name, answer ? "Mine" : "Theirs");
        EXPECT_EQ(workspace.document().isModified(), !answer);
    }
}

TEST_F(SharedFile, TwoSavesInARowDoNotCollideWithEachOther) {
    for (const char* name : {"First", "Second"}) {
        setName(name);
        queueSaving(workspace, path);
    }
    settle(jobs);
    EXPECT_EQ(loadProject(path).record.name, "Second");
    EXPECT_TRUE(said.empty());
}

TEST_F(SharedFile, UnsavedEditsAndRunsAreRecoveredAfterACrash) {
    const QString copies = toQString(folder / "recovery");
    Workspace next;
    Recovery recovery(next, copies);
    {
        Recovery crashing(workspace, copies);
        setName("Unsaved");
        queueTraining(workspace, {.recipe = builtInRecipe("hst"), .targets = {"A"}});
        settle(jobs);
        crashing.flush();
        EXPECT_TRUE(recovery.abandoned().empty()) << "Its window is still alive";
    }
    nightlyJob();
    ASSERT_EQ(recovery.abandoned().size(), 1U);
    recovery.recover(recovery.abandoned().front());
    settle(next.jobs());
    EXPECT_EQ(next.record().name, "Unsaved");
    EXPECT_TRUE(next.document().isModified());

    recovery.flush();
    queueSaving(next, next.document().path());
    settle(next.jobs());
    EXPECT_EQ(loadProject(path).runs.size(), 1U);
    EXPECT_EQ(loadProject(path).record.events.size(), 1U);
    recovery.flush();
    EXPECT_TRUE(QDir(copies).entryList({"*.unsaved"}).empty());
}

} // namespace
} // namespace plumbline
