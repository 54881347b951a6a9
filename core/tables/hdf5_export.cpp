#include "core/tables/hdf5_export.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/plain_text.h"
#include "core/project/storage/hdf5_image.h"

namespace plumbline {
namespace {

void setAttribute(hid_t object, const char* name, hid_t type, const void* value) {
    const Hdf5Handle space(H5Screate(H5S_SCALAR));
    const Hdf5Handle attribute(H5Acreate2(object, name, type, space, H5P_DEFAULT, H5P_DEFAULT));
    requireHdf5(H5Awrite(attribute, type, value) >= 0);
}

/// Empty text and unset numbers are left out.
void setAttribute(hid_t object, const char* name, const std::string& text) {
    if (!text.empty()) {
        const Hdf5Handle type(H5Tcopy(H5T_C_S1));
        H5Tset_size(type, H5T_VARIABLE);
        H5Tset_cset(type, H5T_CSET_UTF8);
        const char* characters = text.c_str();
        setAttribute(object, name, type, static_cast<const void*>(&characters));
    }
}

void setAttribute(hid_t object, const char* name, std::optional<double> number) {
    if (number) {
        setAttribute(object, name, H5T_NATIVE_DOUBLE, &*number);
    }
}

template <class T>
void addDataset(hid_t group, const char* name, hid_t type, const std::vector<T>& values,
                const std::string& units) {
    const hsize_t length = values.size();
    const Hdf5Handle space(H5Screate_simple(1, &length, nullptr));
    const Hdf5Handle dataset(H5Dcreate2(group, name, type, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
    requireHdf5(values.empty() || H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()) >= 0);
    setAttribute(dataset, "units", units);
}

hid_t newGroup(hid_t parent, std::string name) {
    // HDF5 takes a slash for a step down, and a lone dot for the group itself.
    replaceAll(name, "/", "∕");
    const Hdf5Handle link(H5Pcreate(H5P_LINK_CREATE));
    H5Pset_char_encoding(link, H5T_CSET_UTF8);
    return H5Gcreate2(parent, name == "." ? "․" : name.c_str(), link, H5P_DEFAULT, H5P_DEFAULT);
}

void addReadings(hid_t group, const Instrument& series) {
    const std::vector<Instant>& times = *series.readings.times;
    setAttribute(group, "name", series.name);
    setAttribute(group, "unit", series.unit);
    setAttribute(group, "retired", series.retired ? isoDate(*series.retired) : "");
    addDataset(group, "time", H5T_NATIVE_INT64, times, "seconds since 1970-01-01 00:00:00");
    addDataset(group, "value", H5T_NATIVE_DOUBLE, *series.readings.values, series.unit);
    if (!series.masks.empty() || !series.replacements.empty()) {
        std::vector<double> analysed = *series.readings.values;
        for (std::size_t i = 0; i < times.size(); ++i) {
            analysed[i] =
                series.isMasked(times[i]) ? missing : analysed[i] - series.offsetOn(dayOf(times[i]));
        }
        addDataset(group, "analysed", H5T_NATIVE_DOUBLE, analysed, series.unit);
    }
}

void addRecord(hid_t file, const Record& record) {
    setAttribute(file, "dam", record.name);
    setAttribute(file, "type", nameOf(record.damType));
    setAttribute(file, "base_level", record.baseLevel);
    const Hdf5Handle loads(newGroup(file, "loads"));
    for (const Load& load : record.loads) {
        const Hdf5Handle group(newGroup(loads, load.name));
        addReadings(group, load);
        setAttribute(group, "kind", nameOf(load.kind));
    }
    const Hdf5Handle points(newGroup(file, "points"));
    for (const Point& point : record.points) {
        const Hdf5Handle group(newGroup(points, point.name));
        addReadings(group, point);
        setAttribute(group, "system", point.system);
        setAttribute(group, "channel", point.channel);
        setAttribute(group, "quantity", nameOf(point.kind.quantity));
        setAttribute(group, "direction", nameOf(point.kind.direction));
        setAttribute(group, "sense", nameOf(point.positiveSense));
        setAttribute(group, "formula", point.formula);
        setAttribute(group, "section", point.position.section);
        setAttribute(group, "chainage", point.position.chainage);
        setAttribute(group, "elevation", point.position.elevation);
        setAttribute(group, "offset", point.position.offset);
    }
}

} // namespace

void exportHdf5(const Record& record, const std::filesystem::path& path) {
    if (const std::string ending = endingOf(path); ending != ".h5" && ending != ".hdf5") {
        throw Error(
            Message::tr("An HDF5 file cannot be saved as \"%1\". End the name in .h5.").arg(pathText(path)));
    }
    const std::string image = hdf5Image([&](hid_t file) { addRecord(file, record); });
    replaceFile(path, {image});
}

} // namespace plumbline
