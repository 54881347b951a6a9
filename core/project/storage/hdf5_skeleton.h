#pragma once

#include <cstdint>
#include <string>

namespace plumbline {

/// The bytes that Plumbline's own header takes before the HDF5 data: HDF5's "user block".
inline constexpr std::size_t userBlockSize = 512;

/// HDF5's description of the datasets /reals, /integers and /tree with these lengths. It follows the user
/// block, and the three datasets follow it directly in that order.
///
/// The library works in memory and never sees the data, so a save neither copies the readings nor depends on
/// how the library recovers from a full disk.
std::string hdf5Skeleton(std::uint64_t reals, std::uint64_t integers, std::uint64_t treeBytes);

} // namespace plumbline
