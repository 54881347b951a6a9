#include "core/project/storage/hdf5_skeleton.h"

#include "core/project/storage/hdf5_image.h"

namespace plumbline {
namespace {

constexpr std::size_t skeletonSize = 4096;

/// Reserves a dataset, which must land at `offset`, and moves `offset` past it.
void reserveDataset(hid_t file, const char* name, hid_t type, hsize_t length, haddr_t& offset) {
    const Hdf5Handle creation(H5Pcreate(H5P_DATASET_CREATE));
    H5Pset_alloc_time(creation, H5D_ALLOC_TIME_EARLY);
    H5Pset_fill_time(creation, H5D_FILL_TIME_NEVER);
    H5Pset_obj_track_times(creation, false);
    const Hdf5Handle space(H5Screate_simple(1, &length, nullptr));
    const Hdf5Handle dataset(H5Dcreate2(file, name, type, space, H5P_DEFAULT, creation, H5P_DEFAULT));
    requireHdf5(length == 0 || H5Dget_offset(dataset) == offset);
    offset += length * H5Tget_size(type);
}

} // namespace

std::string hdf5Skeleton(std::uint64_t reals, std::uint64_t integers, std::uint64_t treeBytes) {
    const auto prepare = [](hid_t creation, hid_t access) {
        H5Pset_userblock(creation, userBlockSize);
        H5Pset_meta_block_size(access, skeletonSize);
        H5Pset_small_data_block_size(access, 0);
    };
    const auto reserve = [&](hid_t file) {
        haddr_t offset = userBlockSize + skeletonSize;
        reserveDataset(file, "reals", H5T_IEEE_F64LE, reals, offset);
        reserveDataset(file, "integers", H5T_STD_I64LE, integers, offset);
        reserveDataset(file, "tree", H5T_STD_U8LE, treeBytes, offset);
    };
    std::string image = hdf5Image(reserve, prepare);
    image.resize(userBlockSize + skeletonSize);
    return image.substr(userBlockSize);
}

} // namespace plumbline
