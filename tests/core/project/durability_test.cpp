#include "core/project/project_file.h"
#include "tests/support/child_process.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#ifdef __linux__
#include <numeric>
#include <thread>

namespace plumbline {
namespace {

/// Every reading equals the generation, so that a mixture of two saves would show.
Project generation(int number) {
    std::vector<Instant> times(40'000);
    std::iota(times.begin(), times.end(), 0);
    Project project;
    project.runsMade = number;
    project.record.points.push_back({{"A", "mm", {times, std::vector<double>(times.size(), number)}}});
    return project;
}

int wholeGenerationIn(const std::filesystem::path& path) {
    const Project project = loadProject(path);
    EXPECT_EQ(project.record, generation(project.runsMade).record);
    return project.runsMade;
}

void advance(const std::filesystem::path& path) {
    updateProject(path, [](Project& project) { project = generation(project.runsMade + 1); });
}

class Durability : public testing::Test {
protected:
    Durability() { saveProject(generation(0), m_path); }

    ScratchFolder m_folder;
    std::filesystem::path m_path = m_folder / "dam.plumb";
};

TEST_F(Durability, AKillAtAnyMomentLeavesAWholeProjectAndNoLock) {
    for (int moment = 0; moment < 60; ++moment) {
        const int before = wholeGenerationIn(m_path);
        const pid_t child = inChildProcess([this]() -> int {
            while (true) {
                advance(m_path);
            }
        });
        std::this_thread::sleep_for(std::chrono::microseconds(311 * moment));
        kill(child, SIGKILL);
        statusOf(child);
        const int after = wholeGenerationIn(m_path);
        EXPECT_GE(after, before);
        advance(m_path);
        EXPECT_EQ(wholeGenerationIn(m_path), after + 1);
    }
}

TEST_F(Durability, DyingAtAnyByteOfASaveLeavesTheOldProject) {
    const auto size = std::filesystem::file_size(m_path);
    for (rlim_t bytes = 300; bytes < size; bytes += size / 17) {
        const int status = statusOf(inChildProcess([&] {
            limitFileSize(bytes); // Writing past it kills the process.
            advance(m_path);
            return 0;
        }));
        EXPECT_TRUE(WIFSIGNALED(status));
        EXPECT_EQ(wholeGenerationIn(m_path), 0);
    }
}

TEST_F(Durability, AFullDiskIsReportedAndLeavesTheOldProject) {
    const auto size = std::filesystem::file_size(m_path);
    for (const rlim_t bytes : {rlim_t{0}, rlim_t{600}, size / 2, size - 1}) {
        const int status = statusOf(inChildProcess([&] {
            std::signal(SIGXFSZ, SIG_IGN); // Writing now fails, as it does on a full disk.
            limitFileSize(bytes);
            return errorOf([this] { advance(m_path); }).contains("the disk has room") ? 0 : 1;
        }));
        EXPECT_EQ(status, 0) << bytes;
        EXPECT_EQ(wholeGenerationIn(m_path), 0);
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(m_folder.path()), {}), 1);
    }
}

TEST_F(Durability, ASlowWriterKeepsItsLock) {
    pid_t child = 0;
    {
        const ProjectWriter writer(m_path);
        child = inChildProcess([this] {
            advance(m_path);
            return 0;
        });
        // The lock looks old enough to be stale, but its holder lives.
        std::filesystem::last_write_time(m_folder / "dam.plumb.lock",
                                         std::filesystem::last_write_time(m_path) - std::chrono::hours(1));
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
        writer.save(generation(10));
    }
    EXPECT_EQ(statusOf(child), 0);
    EXPECT_EQ(wholeGenerationIn(m_path), 11);
}

} // namespace
} // namespace plumbline
#endif
