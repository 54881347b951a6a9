#include "core/project/project_file.h"

#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/project/storage/container.h"

#include <QFileInfo>
#include <QLockFile>

namespace plumbline {
namespace {

QString lockFileOf(const std::filesystem::path& path) {
    std::error_code failure;
    const auto canonical = std::filesystem::weakly_canonical(path, failure);
    return QFileInfo(failure ? path : canonical).absoluteFilePath() + ".lock";
}

} // namespace

Project loadProject(const std::filesystem::path& path) {
    std::ifstream file = openFile(path);
    return unpack<Project>(readContainer(file, pathText(path)));
}

void saveProject(const Project& project, const std::filesystem::path& path) {
    ProjectWriter(path).save(project);
}

void updateProject(const std::filesystem::path& path, const std::function<void(Project&)>& change) {
    const ProjectWriter writer(path);
    Project project = loadProject(path);
    change(project);
    writer.save(project);
}

std::string projectRevision(const std::filesystem::path& path) {
    if (const QFileInfo info(path); !info.exists() || (info.isFile() && info.size() == 0)) {
        return {};
    }
    std::ifstream file = openFile(path);
    return readChecksum(file, pathText(path));
}

ProjectWriter::ProjectWriter(std::filesystem::path path)
    : m_path(std::move(path)), m_lock(std::make_unique<QLockFile>(lockFileOf(m_path))) {
    using namespace std::chrono_literals;
    // A living writer also holds the system's lock on this file, so age alone never takes it away.
    m_lock->setStaleLockTime(2s);
    if (m_lock->tryLock(2min)) {
        return;
    }
    const Message message =
        m_lock->error() == QLockFile::LockFailedError
            ? Message::tr("Another program is still saving \"%1\". Try again when it has finished.")
            : Message::tr("\"%1\" could not be written, and is unchanged. Check that the folder exists, that "
                          "you may write to it, and that the disk has room.");
    throw Error(message.arg(pathText(m_path)));
}

ProjectWriter::~ProjectWriter() = default;

void ProjectWriter::save(const Project& project) const {
    projectRevision(m_path); // Throws rather than replace a foreign or newer file.
    writeContainer(pack(project), m_path);
}

} // namespace plumbline
