#pragma once

#include <filesystem>
#include <optional>

namespace plumbline {

/// A file in the source tree, such as "tests/data/imports/clean.csv".
std::filesystem::path sourceFile(const std::filesystem::path& relative);

std::string fileContent(const std::filesystem::path& path);

/// The ICOLD 2022 benchmark workbook, which lives outside the project. Tests skip themselves without it.
std::optional<std::filesystem::path> icoldWorkbook();

/// An empty folder that is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return m_path / name; }

private:
    std::filesystem::path m_path;
};

} // namespace plumbline
