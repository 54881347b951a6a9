// Loads arbitrary bytes as a project, and predicts with its runs. Any outcome but a result or an Error is a
// finding.

#include "core/base/packing.h"
#include "core/project/project.h"
#include "core/project/project_file.h"
#include "core/project/storage/container.h"
#include "core/study/pipeline.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <sstream>

namespace plumbline {
namespace {

/// With the header made true again, as somebody who crafts a file would, so that changes reach the parser.
std::string resealed(const std::string& file) {
    constexpr std::size_t headerSize = 512;
    const std::size_t lengthsAt = file.find("lengths ");
    if (lengthsAt >= headerSize || file.size() < headerSize) {
        return file;
    }
    std::array<std::uint64_t, 3> sizes{};
    std::istringstream(file.substr(lengthsAt + 8, 100)) >> sizes[0] >> sizes[1] >> sizes[2];
    const std::string body = file.substr(headerSize);
    const std::string lengths =
        fmt::format("{} {}", fmt::join(sizes, " "), body.size() - sizes[0] - sizes[1] - sizes[2]);
    const char format = file[25];
    const std::string sealed = (format == '1' ? "" : std::string{format, ' '}) + lengths + body;
    const XXH128_hash_t hash = XXH3_128bits(sealed.data(), sealed.size());
    std::string header = fmt::format("{}checksum {:016x}{:016x}\nlengths {}\n", file.substr(0, 27),
                                     hash.high64, hash.low64, lengths);
    header.resize(headerSize);
    return header + body;
}

void loadBytes(const std::string& input) {
    try {
        std::istringstream file(resealed(input));
        const auto project = readProject(file, "input");
        for (const StoredRun& stored : project.runs) {
            for (const PointResult& result : stored.run->points) {
                const std::vector<Day> days = result.predictions().days;
                predict(*stored.run, project.record, result.point,
                        std::span(days).last(std::min<std::size_t>(2, days.size())));
            }
        }
    } catch (const Error&) {
        return;
    }
}

} // namespace
} // namespace plumbline

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    plumbline::loadBytes({data, size});
    return 0;
}
