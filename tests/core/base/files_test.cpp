#include "core/base/files.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <thread>

namespace plumbline {
namespace {

TEST(Files, AFileIsReplacedWhileAnotherReadsIt) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder / u8"大坝.plumb";
    replaceFile(path, {"old"});
    std::string seen;
    std::thread reader([&seen, stream = openFile(path)]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        stream >> seen;
        stream.close();
    });
    EXPECT_NO_THROW(replaceFile(path, {"new"}));
    reader.join();
    EXPECT_EQ(seen, "old");
    EXPECT_EQ(fileContent(path), "new");
}

} // namespace
} // namespace plumbline
