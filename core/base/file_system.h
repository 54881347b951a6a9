#pragma once

#include <filesystem>

/// What safe saving needs of the system, and neither Qt nor the standard library offers.
namespace plumbline::file_system {

/// On Windows a file cannot be replaced while it is open, nor opened at the moment of its replacement.
#ifdef _WIN32
inline constexpr bool openFilesBlock = true;
#else
inline constexpr bool openFilesBlock = false;
#endif

/// Whether an open file's content has reached the disk. QSaveFile syncs, but ignores a failure.
bool sync(int descriptor);
/// Makes a renaming in that folder last.
void syncFolder(const std::filesystem::path& folder);

/// Gives a new file the owner, group and access list of the one that it will replace. Where this user may not
/// give it away, the former owner and group keep their rights through the access list.
void inheritAccess(int descriptor, const std::filesystem::path& replaced);

enum class LockState { Held, Free, Irremovable };
/// Removes a QLockFile's file if no living program holds it, which Qt cannot do to another user's.
LockState clearDeadLock(const std::filesystem::path& lock);

} // namespace plumbline::file_system
