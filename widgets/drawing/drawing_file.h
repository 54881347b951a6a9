#pragma once

#include <filesystem>
#include <string>

namespace plumbline {

/// A PNG or SVG file as a Backdrop keeps it: on white and at most 3000 pixels a side. Throws Error if it is
/// neither.
std::string readDrawing(const std::filesystem::path& path);

} // namespace plumbline
