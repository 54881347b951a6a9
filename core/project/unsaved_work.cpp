#include "core/project/unsaved_work.h"

#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/project/storage/container.h"

namespace plumbline {

void writeUnsavedWork(const UnsavedWork& work, const std::filesystem::path& file) {
    writeContainer(pack(work), file);
}

UnsavedWork readUnsavedWork(const std::filesystem::path& file) {
    std::ifstream stream = openFile(file);
    return unpack<UnsavedWork>(readContainer(stream, pathText(file)));
}

} // namespace plumbline
