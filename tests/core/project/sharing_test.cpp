#include "core/base/files.h"
#include "core/project/project_file.h"
#include "tests/support/child_process.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#ifdef __linux__
#include <grp.h>
#include <sys/stat.h>

namespace plumbline {
namespace {

namespace fs = std::filesystem;

void countOneRun(const fs::path& path) {
    updateProject(path, [](Project& project) { ++project.runsMade; });
}

TEST(Links, ASaveGoesWhereTheSystemWouldRead) {
    const ScratchFolder folder;
    for (const char* made : {"site/current", "site/2026", "2026"}) {
        fs::create_directories(folder / made);
    }
    saveProject({}, folder / "site/2026/dam.plumb");
    saveProject({}, folder / "2026/dam.plumb");
    fs::create_symlink("../2026/dam.plumb", folder / "site/current/dam.plumb");
    fs::create_symlink("../2026/new.plumb", folder / "site/current/new.plumb");
    fs::create_directory_symlink("site/current", folder / "linked");

    countOneRun(folder / "linked/dam.plumb");
    countOneRun(folder / "linked/../2026/dam.plumb");
    saveProject({}, folder / "linked/new.plumb");
    EXPECT_EQ(loadProject(folder / "site/2026/dam.plumb").runsMade, 2);
    EXPECT_EQ(loadProject(folder / "2026/dam.plumb").runsMade, 0);
    EXPECT_TRUE(fs::exists(folder / "site/2026/new.plumb") && fs::is_symlink(folder / "linked/dam.plumb"));
}

/// An engineer's project, which the nightly job may write through its group. The engineer is not in that.
class TwoUsers : public testing::Test {
protected:
    static constexpr id_t engineer = 61'001;
    static constexpr id_t nightly = 61'002;

    void SetUp() override {
        saveProject({}, path);
        if (::chown(path.c_str(), engineer, nightly) != 0) {
            GTEST_SKIP() << "Acting as other users takes root";
        }
        fs::permissions(path, static_cast<fs::perms>(0660));
        fs::permissions(folder.path(), fs::perms::all);
    }

    /// Whether that user's save ends with an error that holds `expected`, or with none if that is empty.
    bool savesAs(id_t user, const std::string& expected = {}) const {
        return 0 == statusOf(inChildProcess([&] {
                   if (::setgroups(0, nullptr) != 0 || ::setgid(user) != 0 || ::setuid(user) != 0) {
                       return 2;
                   }
                   try {
                       countOneRun(path);
                       return expected.empty() ? 0 : 1;
                   } catch (const Error& error) {
                       return !expected.empty() && error.message().english().contains(expected) ? 0 : 1;
                   }
               }));
    }

    void leaveDeadLockOfRoot() const {
        statusOf(inChildProcess([this]() -> int {
            ::umask(077);
            const ProjectWriter writer(path);
            ::_exit(0);
        }));
        fs::last_write_time(folder / "dam.plumb.lock", fs::last_write_time(path) - std::chrono::hours(1));
    }

    ScratchFolder folder;
    fs::path path = folder / "dam.plumb";
};

TEST_F(TwoUsers, ASaveByRootKeepsTheOwnerGroupAndMode) {
    countOneRun(path);
    struct stat saved{};
    ASSERT_EQ(::stat(path.c_str(), &saved), 0);
    EXPECT_EQ(std::tuple(saved.st_uid, saved.st_gid, saved.st_mode & 0777),
              std::tuple(engineer, nightly, 0660U));
}

TEST_F(TwoUsers, NeitherLocksTheOtherOutNorLetsAStrangerIn) {
    for (const id_t user : {nightly, engineer, nightly, engineer}) {
        EXPECT_TRUE(savesAs(user)) << user;
        EXPECT_TRUE(savesAs(61'003, "cannot be read"));
    }
    EXPECT_EQ(loadProject(path).runsMade, 4);
}

TEST_F(TwoUsers, AnotherUsersDeadLockIsTakenOver) {
    leaveDeadLockOfRoot();
    EXPECT_TRUE(savesAs(engineer));
}

TEST_F(TwoUsers, ADeadLockThatCannotBeRemovedIsNamed) {
    leaveDeadLockOfRoot();
    fs::permissions(folder.path(), fs::perms::sticky_bit, fs::perm_options::add);
    EXPECT_TRUE(savesAs(engineer, "of user root"));
}

} // namespace
} // namespace plumbline
#endif
