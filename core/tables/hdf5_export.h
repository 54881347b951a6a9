#pragma once

#include "core/record/record.h"

#include <filesystem>

namespace plumbline {

/// Writes the readings as plain HDF5, for HDFView, MATLAB and h5py: a group for each series under /points and
/// /loads, with the datasets `time` and `value`. docs/record.md has the layout.
void exportHdf5(const Record& record, const std::filesystem::path& path);

} // namespace plumbline
