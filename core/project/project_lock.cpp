#include "core/project/project_lock.h"

#include "core/base/error.h"
#include "core/base/file_system.h"
#include "core/base/files.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLockFile>

namespace plumbline {
namespace {

Message holderOf(const QLockFile& lock, const QFileInfo& file) {
    qint64 process = 0;
    QString computer;
    QString program;
    const std::string user =
        (file.owner().isEmpty() ? QString::number(file.ownerId()) : file.owner()).toStdString();
    return lock.getLockInfo(&process, &computer, &program) ? Message::tr("%1 (process %2 of user %3 on %4)")
                                                                 .arg(program.toStdString())
                                                                 .arg(process)
                                                                 .arg(user)
                                                                 .arg(computer.toStdString())
                                                           : Message::tr("a program of user %1").arg(user);
}

} // namespace

ProjectLock::ProjectLock(const std::filesystem::path& project) {
    using namespace std::chrono_literals;
    const std::filesystem::path path = realPathOf(project) += ".lock";
    const QFileInfo file(path);
    m_file = std::make_unique<QLockFile>(file.filePath());
    // A living writer also holds the system's lock on this file, so age alone never takes it away.
    m_file->setStaleLockTime(2s);
    const QDeadlineTimer patience(2min);
    while (!m_file->tryLock(200ms)) {
        if (m_file->error() != QLockFile::LockFailedError) {
            throw Error(
                Message::tr(
                    "\"%1\" could not be written, and is unchanged. Check that the folder exists, that "
                    "you may write to it, and that the disk has room.")
                    .arg(pathText(project)));
        }
        if (file_system::clearDeadLock(path) == file_system::LockState::Irremovable ||
            patience.hasExpired()) {
            throw Error(
                Message::tr("\"%1\" is locked by %2. Try again when that has finished. If it no longer "
                            "runs, have its user or an administrator delete \"%3\".")
                    .arg(pathText(project))
                    .arg(holderOf(*m_file, file))
                    .arg(pathText(path)));
        }
    }
    // Whatever this user's defaults are, others must be able to see whether this lock is alive.
    using enum std::filesystem::perms;
    std::error_code ignored;
    std::filesystem::permissions(path, group_read | others_read, std::filesystem::perm_options::add, ignored);
}

ProjectLock::~ProjectLock() = default;

} // namespace plumbline
