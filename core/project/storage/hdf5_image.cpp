#include "core/project/storage/hdf5_image.h"

#include <mutex>
#include <stdexcept>

namespace plumbline {
namespace {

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

} // namespace

void requireHdf5(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("The HDF5 library could not lay out the file");
    }
}

std::string hdf5Image(const std::function<void(hid_t)>& fill,
                      const std::function<void(hid_t, hid_t)>& prepare) {
    constexpr std::size_t growth = 512;
    static std::mutex library; // Not every build of HDF5 is thread-safe.
    const std::scoped_lock lock(library);

    std::string image;
    {
        const Hdf5Handle creation(H5Pcreate(H5P_FILE_CREATE));
        const Hdf5Handle access(H5Pcreate(H5P_FILE_ACCESS));
        H5Pset_fapl_core(access, growth, false);
        if (prepare) {
            prepare(creation, access);
        }
        auto callbacks = keepImageIn(image);
        H5Pset_file_image_callbacks(access, &callbacks);
        // The driver first tries to open the name on disk, which a folder's never allows.
        fill(Hdf5Handle(H5Fcreate("/", H5F_ACC_TRUNC, creation, access)));
    }
    return image;
}

} // namespace plumbline
