#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/project/project_file.h"
#include "core/project/storage/container.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <thread>

namespace plumbline {
namespace {

using testing::HasSubstr;

Project smallProject() {
    Project project;
    project.record.name = "Dam \"A\" 大坝";
    project.record.baseLevel = 100;
    Point point;
    point.name = "$reals";
    point.readings = {std::vector<Instant>{0, 86'400, 200'000}, std::vector{1.5, -0.0, 1e-300}};
    project.record.points = {point, point};
    project.record.points[1].name = "P2";
    project.zoning.push_back({.k = 1, .zoneOf = {{"$reals", 1}}, .elbow = {3, missing}});
    return project;
}

TEST(ProjectFile, ReopensWhatWasSavedAndKeepsArraysShared) {
    const ScratchFolder folder;
    saveProject(smallProject(), folder / "a.plumb");
    const Project loaded = loadProject(folder / "a.plumb");
    EXPECT_EQ(fingerprintOf(loaded), fingerprintOf(smallProject()));
    EXPECT_TRUE(loaded.record.points[0].readings.times.isSameObject(loaded.record.points[1].readings.times));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);

    saveProject({}, folder / "empty.plumb");
    EXPECT_EQ(fingerprintOf(loadProject(folder / "empty.plumb")), fingerprintOf(Project{}));
}

TEST(ProjectFile, KeepsNumbersThatJsonLacks) {
    const ScratchFolder folder;
    const Bundle bundle(Shared(Bundle::List{pack(missing), pack(-HUGE_VAL), pack(-0.0), pack(1e22), pack(3.0),
                                            pack(std::numeric_limits<std::int64_t>::min()),
                                            pack(Matrix(0, 3)), pack(Matrix(Matrix::Identity(2, 3)))}));
    writeContainer(bundle, folder / "a");
    std::ifstream file = openFile(folder / "a");
    EXPECT_EQ(readContainer(file, "a").bundle.fingerprint(), bundle.fingerprint());
}

TEST(ProjectFile, RefusesEveryChangedByteAndEveryTruncation) {
    const ScratchFolder folder;
    saveProject(smallProject(), folder / "a.plumb");
    const std::string whole = fileContent(folder / "a.plumb");
    for (std::size_t at = 0; at < whole.size(); at += at < 128 ? 1 : 13) {
        std::string changed = whole;
        changed[at] ^= 1;
        for (const std::string& bytes : {changed, whole.substr(0, at)}) {
            std::istringstream file(bytes);
            EXPECT_THROW(readContainer(file, "a"), Error) << at;
        }
    }
}

TEST(ProjectFile, LeavesForeignAndNewerFilesUntouched) {
    const ScratchFolder folder;
    const auto path = folder / "a.plumb";
    for (const auto& [content, cause] : {std::pair("date,P1\n", "not a Plumbline project"),
                                         std::pair("Plumbline project\nformat 99\n", "newer Plumbline")}) {
        replaceFile(path, {content});
        EXPECT_THAT(errorOf([&] { loadProject(path); }), HasSubstr(cause));
        EXPECT_THAT(errorOf([&] { saveProject({}, path); }), HasSubstr(cause));
        EXPECT_EQ(fileContent(path), content);
    }
    EXPECT_THAT(errorOf([&] { loadProject(folder / "none"); }), HasSubstr("no file"));
    EXPECT_THAT(errorOf([&] { saveProject({}, folder / "none" / "a"); }), HasSubstr("folder exists"));
}

TEST(ProjectFile, SimultaneousUpdatesAllCount) {
    const ScratchFolder folder;
    const auto path = folder / "a.plumb";
    saveProject({}, path);
    const auto work = [&] {
        for (int i = 0; i < 5; ++i) {
            updateProject(path, [](Project& project) { ++project.runsMade; });
        }
    };
    std::thread other(work);
    work();
    other.join();
    EXPECT_EQ(loadProject(path).runsMade, 10);
}

} // namespace
} // namespace plumbline
