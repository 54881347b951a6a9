#include "tests/support/files.h"

#include <fstream>
#include <random>
#include <string>

namespace plumbline {

std::filesystem::path sourceFile(const std::filesystem::path& relative) {
    return PLUMBLINE_SOURCE_DIR / relative;
}

std::string fileContent(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::optional<std::filesystem::path> icoldWorkbook() {
    const auto path = sourceFile("../shared/data/icold-2022-theme-a/ThemeA_data_fmt03.xlsx");
    return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

ScratchFolder::ScratchFolder() {
    std::random_device entropy;
    do {
        m_path = std::filesystem::temp_directory_path() / ("plumbline-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(m_path));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace plumbline
