#include "core/base/file_system.h"

#include <QtGlobal>

#ifndef Q_OS_WIN
#include <QScopeGuard>
#include <acl/libacl.h>
#include <fcntl.h>
#include <sys/acl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>

namespace plumbline::file_system {
namespace {

/// The list's entry for that user or group, which is added if there is none.
acl_entry_t entryFor(acl_t& list, acl_tag_t tag, id_t id = 0) {
    const bool named = tag == ACL_USER || tag == ACL_GROUP;
    acl_entry_t entry = nullptr;
    for (int which = ACL_FIRST_ENTRY; acl_get_entry(list, which, &entry) == 1; which = ACL_NEXT_ENTRY) {
        acl_tag_t its = ACL_UNDEFINED_TAG;
        acl_get_tag_type(entry, &its);
        const std::unique_ptr<void, decltype(&acl_free)> whose(
            named && its == tag ? acl_get_qualifier(entry) : nullptr, acl_free);
        if (its == tag && (!whose || *static_cast<id_t*>(whose.get()) == id)) {
            return entry;
        }
    }
    acl_create_entry(&list, &entry);
    acl_set_tag_type(entry, tag);
    acl_set_qualifier(entry, &id);
    return entry;
}

void copyRights(acl_t& list, acl_tag_t from, acl_tag_t to, id_t id = 0) {
    acl_entry_t target = entryFor(list, to, id);
    acl_permset_t rights = nullptr;
    acl_get_permset(entryFor(list, from), &rights);
    acl_set_permset(target, rights);
    acl_calc_mask(&list);
}

} // namespace

bool sync(int descriptor) {
    return ::fsync(descriptor) == 0 || errno == EINVAL;
}

void syncFolder(const std::filesystem::path& folder) {
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        sync(descriptor);
        ::close(descriptor);
    }
}

void inheritAccess(int descriptor, const std::filesystem::path& replaced) {
    struct stat old{};
    if (::stat(replaced.c_str(), &old) != 0) {
        return;
    }
    constexpr auto unchanged = static_cast<id_t>(-1);
    const bool keepsGroup = ::fchown(descriptor, unchanged, old.st_gid) == 0;
    const bool keepsOwner = ::fchown(descriptor, old.st_uid, unchanged) == 0;
    acl_t list = acl_get_file(replaced.c_str(), ACL_TYPE_ACCESS);
    if (!list) {
        return;
    }
    if (!keepsOwner) {
        copyRights(list, ACL_USER_OBJ, ACL_USER, old.st_uid);
    }
    if (!keepsGroup) {
        copyRights(list, ACL_GROUP_OBJ, ACL_GROUP, old.st_gid);
        copyRights(list, ACL_OTHER, ACL_GROUP_OBJ);
    }
    acl_set_fd(descriptor, list);
    acl_free(list);
}

LockState clearDeadLock(const std::filesystem::path& lock) {
    constexpr std::time_t timeToLock = 2; // Seconds in which its maker may not have locked it yet.
    const int descriptor = ::open(lock.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno == ENOENT ? LockState::Free : LockState::Held;
    }
    const auto closing = qScopeGuard([descriptor] { ::close(descriptor); });
    struct stat opened{};
    struct stat named{};
    if (::fstat(descriptor, &opened) != 0 || std::abs(std::time(nullptr) - opened.st_mtime) < timeToLock ||
        ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 || ::stat(lock.c_str(), &named) != 0 ||
        named.st_ino != opened.st_ino) {
        return LockState::Held;
    }
    return ::unlink(lock.c_str()) == 0 ? LockState::Free : LockState::Irremovable;
}

} // namespace plumbline::file_system
#else
#include <io.h>

// On Windows a new file takes its rights from its folder, and Qt's own locking serves.
namespace plumbline::file_system {

bool sync(int descriptor) {
    return ::_commit(descriptor) == 0;
}

void syncFolder(const std::filesystem::path& /*folder*/) {}

void inheritAccess(int /*descriptor*/, const std::filesystem::path& /*replaced*/) {}

LockState clearDeadLock(const std::filesystem::path& /*lock*/) {
    return LockState::Held;
}

} // namespace plumbline::file_system
#endif
