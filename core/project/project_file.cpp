#include "core/project/project_file.h"

#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/project/edits.h"
#include "core/project/migrations/upgrade.h"
#include "core/project/storage/container.h"

#include <QFileInfo>

namespace plumbline {

Project loadProject(const std::filesystem::path& path) {
    std::ifstream file = openFile(path);
    return readProject(file, pathText(path));
}

Project readProject(std::istream& file, const std::string& name) {
    const Contents contents = readContainer(file, name);
    return unpack<Project>(upgraded(contents.bundle, contents.format));
}

void saveProject(const Project& project, const std::filesystem::path& path) {
    ProjectWriter(path).save(project);
}

void updateProject(const std::filesystem::path& path, const std::function<void(Project&)>& change) {
    const ProjectWriter writer(path);
    Project project = loadProject(path);
    applyEdit(project, change);
    writer.save(project);
}

std::string projectRevision(const std::filesystem::path& path) {
    if (const QFileInfo info(path); !info.exists() || (info.isFile() && info.size() == 0)) {
        return {};
    }
    std::ifstream file = openFile(path);
    return readChecksum(file, pathText(path));
}

void ProjectWriter::save(const Project& project) const {
    projectRevision(m_path); // Throws rather than replace a foreign or newer file.
    writeContainer(pack(project), m_path);
}

} // namespace plumbline
