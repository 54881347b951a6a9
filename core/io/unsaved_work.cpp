#include "core/io/unsaved_work.h"

#include "core/base/packing.h"
#include "core/io/files.h"
#include "core/io/storage/container.h"

namespace plumbline {

void writeUnsavedWork(const UnsavedWork& work, const std::filesystem::path& file) {
    writeContainer(pack(work), file);
}

UnsavedWork readUnsavedWork(const std::filesystem::path& file) {
    std::ifstream stream = openFile(file);
    return unpack<UnsavedWork>(readContainer(stream, pathText(file)));
}

} // namespace plumbline
