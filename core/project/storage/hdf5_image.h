#pragma once

#include <hdf5.h>

#include <functional>
#include <string>

namespace plumbline {

/// Throws if a call of the HDF5 library has failed.
void requireHdf5(bool succeeded);

/// Owns one of the library's ids.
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

/// The bytes of an HDF5 file that is made in memory, so that the library never meets a full disk.
/// `prepare` may change the properties of creation and access, and `fill` then writes the file.
std::string hdf5Image(const std::function<void(hid_t file)>& fill,
                      const std::function<void(hid_t creation, hid_t access)>& prepare = {});

} // namespace plumbline
