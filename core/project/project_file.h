#pragma once

#include "core/project/project.h"
#include "core/project/project_lock.h"

#include <filesystem>
#include <functional>

/// Projects on disk. docs/file-format.md describes the file.
namespace plumbline {

/// Throws Error if the file is missing, foreign, damaged or newer. It needs no lock, since saves are atomic.
Project loadProject(const std::filesystem::path& path);
/// The same from a stream. Errors call it `name`.
Project readProject(std::istream& file, const std::string& name);

/// Creates the file or replaces it whole. Refuses to replace a file that is not a project, or is a newer one.
void saveProject(const Project& project, const std::filesystem::path& path);

/// Loads, changes and saves under one lock, so that nobody else's save is lost. If `change` throws, the file
/// is untouched. Other writers wait meanwhile: compute first, and only store the result here.
void updateProject(const std::filesystem::path& path, const std::function<void(Project&)>& change);

/// Text that changes whenever the stored project does, read without loading it. Empty if there is no file.
std::string projectRevision(const std::filesystem::path& path);

/// Writes one project, which nobody else can while this object lives.
class ProjectWriter {
public:
    explicit ProjectWriter(std::filesystem::path path) : m_path(std::move(path)), m_lock(m_path) {}

    void save(const Project& project) const;

private:
    std::filesystem::path m_path;
    ProjectLock m_lock;
};

} // namespace plumbline
