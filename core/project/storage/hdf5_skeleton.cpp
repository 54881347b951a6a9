#include "core/project/storage/hdf5_skeleton.h"

#include <hdf5.h>

#include <mutex>
#include <stdexcept>

namespace plumbline {
namespace {

constexpr std::size_t skeletonSize = 4096;

void requireHdf5(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("The HDF5 library could not lay out the project file");
    }
}

class Hdf5Handle {
public:
    explicit Hdf5Handle(hid_t id) : m_id(id) { requireHdf5(id >= 0); }
    Hdf5Handle(const Hdf5Handle&) = delete;
    Hdf5Handle& operator=(const Hdf5Handle&) = delete;
    ~Hdf5Handle() { H5Idec_ref(m_id); }

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

/// Makes the in-memory driver keep its file in `image`, where it outlives the closing.
H5FD_file_image_callbacks_t keepImageIn(std::string& image) {
    return {.image_realloc = [](void*, std::size_t size, H5FD_file_image_op_t, void* text) -> void* {
                static_cast<std::string*>(text)->resize(size);
                return static_cast<std::string*>(text)->data();
            },
            .image_free = [](void*, H5FD_file_image_op_t, void*) { return 0; },
            .udata_copy = [](void* text) { return text; },
            .udata_free = [](void*) { return 0; },
            .udata = &image};
}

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
    static std::mutex library; // Not every build of HDF5 is thread-safe.
    const std::scoped_lock lock(library);

    std::string image;
    {
        const Hdf5Handle creation(H5Pcreate(H5P_FILE_CREATE));
        H5Pset_userblock(creation, userBlockSize);
        const Hdf5Handle access(H5Pcreate(H5P_FILE_ACCESS));
        H5Pset_fapl_core(access, userBlockSize, false);
        H5Pset_meta_block_size(access, skeletonSize);
        H5Pset_small_data_block_size(access, 0);
        auto callbacks = keepImageIn(image);
        H5Pset_file_image_callbacks(access, &callbacks);

        // The driver first tries to open the name on disk, which a folder's never allows.
        const Hdf5Handle file(H5Fcreate("/", H5F_ACC_TRUNC, creation, access));
        haddr_t offset = userBlockSize + skeletonSize;
        reserveDataset(file, "reals", H5T_IEEE_F64LE, reals, offset);
        reserveDataset(file, "integers", H5T_STD_I64LE, integers, offset);
        reserveDataset(file, "tree", H5T_STD_U8LE, treeBytes, offset);
    }
    image.resize(userBlockSize + skeletonSize);
    return image.substr(userBlockSize);
}

} // namespace plumbline
