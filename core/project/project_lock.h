#pragma once

#include <filesystem>
#include <memory>

class QLockFile;

namespace plumbline {

/// The sole right to write one project. It ends with this object, or with the process however that dies.
class ProjectLock {
public:
    /// Waits for another writer to finish. Throws an Error that names it if that takes two minutes, or if it
    /// has died and its lock cannot be removed.
    explicit ProjectLock(const std::filesystem::path& project);
    ~ProjectLock();

private:
    std::unique_ptr<QLockFile> m_file;
};

} // namespace plumbline
