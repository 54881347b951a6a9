// Imports arbitrary bytes. Any outcome but an intact record or an Error is a finding.

#include "core/import/apply.h"

#include <zip.h>

namespace plumbline {
namespace {

/// Changes inside a zip file never get past its checksums. So an input that starts with a form feed is taken
/// as unpacked parts, each "\f" + name + "\n" + content, and is packed here.
std::string packedParts(std::string_view parts) {
    zip_source_t* const buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* const archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (std::size_t start = 1, count = 0; start < parts.size() && count < 30; ++count) {
        const std::string_view part = parts.substr(start, parts.find('\f', start) - start);
        start += part.size() + 1;
        const std::string name(part.substr(0, part.find('\n')));
        const std::string_view content = part.substr(std::min(part.size(), name.size() + 1));
        zip_source_t* const source = zip_source_buffer(archive, content.data(), content.size(), 0);
        if (const auto index = zip_file_add(archive, name.c_str(), source, ZIP_FL_OVERWRITE); index >= 0) {
            zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
        } else {
            zip_source_free(source);
        }
    }
    std::string bytes;
    if (zip_close(archive) != 0) {
        zip_discard(archive);
    } else if (zip_source_open(buffer) == 0) {
        bytes.resize((2 * parts.size()) + 10'000);
        bytes.resize(zip_source_read(buffer, bytes.data(), bytes.size()));
        zip_source_close(buffer);
    }
    zip_source_free(buffer);
    return bytes;
}

void importBytes(std::string_view input) {
    ReadOptions options;
    if (input.size() % 3 == 0) { // With the questions answered.
        options.dialect = {.decimalMark = DecimalMark::Point, .dateOrder = DateOrder::DayFirst};
    }
    Project project;
    try {
        const Source source{"input", input.starts_with('\f') ? packedParts(input) : std::string(input)};
        for (int week = 0; week < 2; ++week) { // The second time, by the mapping that is remembered.
            const FoundData found = readSources({source}, options, project, Progress{});
            applyImport(found, proposePlan(found, project), project);
        }
    } catch (const Error&) {
        return;
    }
    for (const Point& point : project.record.points) {
        point.readings.checkIntact();
    }
}

} // namespace
} // namespace plumbline

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    plumbline::importBytes({data, size});
    return 0;
}
