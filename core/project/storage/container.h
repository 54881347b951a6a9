#pragma once

#include "core/base/bundle.h"

#include <filesystem>
#include <iosfwd>

/// A bundle in an HDF5 file: a text header, HDF5's own structures, then /reals, /integers and /tree.
///
/// The header gives the format's version, a checksum of all that follows, and the length of each part.
/// Reading needs nothing more, so the HDF5 library never parses a file: no damage can crash it, and no link,
/// external storage or filter plug-in can be followed.
namespace plumbline {

/// The format that this release writes. Raising it takes a step in migrations/upgrade.cpp.
inline constexpr int currentFormat = 2;

struct Contents {
    int format = currentFormat;
    Bundle bundle;
};

void writeContainer(const Bundle& bundle, const std::filesystem::path& path);

/// Throws an Error that calls the file `name` if it is foreign, newer or damaged.
Contents readContainer(std::istream& file, const std::string& name);

/// The checksum that the header states, unverified. Throws if the file is foreign or newer.
std::string readChecksum(std::istream& file, const std::string& name);

} // namespace plumbline
