#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// A path as UTF-8, for messages.
std::string pathText(const std::filesystem::path& path);

/// The extension in lower case, such as ".csv".
std::string endingOf(const std::filesystem::path& path);

/// The file that the system would open for this path, with every link followed. Qt takes a ".." as text,
/// which after a linked folder leads somewhere else.
std::filesystem::path realPathOf(const std::filesystem::path& path);

/// Opens a regular file for binary reading, or throws an Error that says why it cannot.
std::ifstream openFile(const std::filesystem::path& path);

/// Writes the pieces, one after another, as the file's new content. Whatever interrupts it, be it a kill,
/// a power cut or a full disk, the path holds either the old content or the new, whole. Whoever could use the
/// file before still can.
void replaceFile(const std::filesystem::path& path, const std::vector<std::string_view>& pieces);

} // namespace plumbline
