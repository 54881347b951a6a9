#include "core/project/project_file.h"
#include "core/project/watch_edits.h"
#include "tests/core/watch/watched_dam.h"
#include "tests/support/files.h"
#include "tests/widgets/state/state_fixture.h"
#include "widgets/state/file_follower.h"
#include "widgets/state/lookout.h"
#include "widgets/state/storage.h"

#include <ctime>

namespace plumbline {
namespace {

/// A saved project whose point A has a limit, and a nightly job that crosses it.
class WatchedFile : public State {
protected:
    WatchedFile() {
        workspace.edit({}, [](Project& project) {
            project.record.simulated = true;
            setLimits(project, "A", {{.upper = 100}, {}, {}});
        });
        queueSaving(workspace, path);
        settle(jobs);
    }

    void nightlyJob(const std::string& name = "Small dam") {
        updateProject(path, [&](Project& project) {
            project.record.name = name;
            append(project.record.point("A"), startOf(last + 1), 200);
        });
        follower.look();
        settle(jobs);
    }
    const Findings& findings() { return workspace.lookout().latest()->findings; }

    ScratchFolder folder;
    std::filesystem::path path = folder / "dam.plumb";
    FileFollower follower{workspace};
    Day last = workspace.record().span()->last;
};

TEST_F(WatchedFile, ANightlyImportReachesTheWindowWhateverDayItLastJudged) {
    workspace.lookout().chooseDay(last - 100);
    settle(jobs);
    EXPECT_EQ(findings().asOf, last - 100);
    nightlyJob();
    EXPECT_EQ(findings().asOf, last + 1);
    EXPECT_EQ(findings().verdict(), Verdict::Alert);
    EXPECT_FALSE(workspace.document().isModified());
}

TEST_F(WatchedFile, UnsavedWorkSurvivesItAndStaysUnsaved) {
    workspace.edit({}, [](Project& project) { project.record.events.push_back({1, "Mine"}); });
    nightlyJob();
    EXPECT_EQ(findings().verdict(), Verdict::Alert);
    EXPECT_EQ(workspace.record().events.size(), 1);
    EXPECT_TRUE(workspace.document().isModified());
    EXPECT_TRUE(loadProject(path).record.events.empty());
}

TEST_F(WatchedFile, ACollisionIsSaidOnceAndSettledByNobody) {
    workspace.edit({}, [](Project& project) { project.record.name = "Mine"; });
    nightlyJob("Theirs");
    follower.look();
    settle(jobs);
    EXPECT_EQ(workspace.record().name, "Mine");
    EXPECT_THAT(said, testing::ElementsAre(testing::HasSubstr("out of date")));
}

TEST_F(WatchedFile, TheDayFollowsTheClock) {
#ifdef Q_OS_WIN
    GTEST_SKIP() << "A program cannot change its own time zone on Windows";
#endif
    const QByteArray ownZone = qgetenv("TZ");
    // These two zones never have the same date.
    const auto moveTo = [](const QByteArray& zone) {
        zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone);
        tzset();
    };
    moveTo("WEST12");
    workspace.edit({}, [](Project& project) { project.record.simulated = false; });
    settle(jobs);
    const Day opened = findings().asOf;
    moveTo("EAST-13");
    workspace.lookout().followClock();
    settle(jobs);
    EXPECT_GT(findings().asOf, opened);
    moveTo(ownZone);
}

} // namespace
} // namespace plumbline
