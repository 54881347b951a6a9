#include "core/project/unsaved_work.h"

#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/project/migrations/fields.h"
#include "core/project/migrations/upgrade.h"
#include "core/project/storage/container.h"

namespace plumbline {

void writeUnsavedWork(const UnsavedWork& work, const std::filesystem::path& file) {
    writeContainer(pack(work), file);
}

UnsavedWork readUnsavedWork(const std::filesystem::path& file) {
    std::ifstream stream = openFile(file);
    const Contents contents = readContainer(stream, pathText(file));
    const auto upgradeProjectOf = [&](Fields& holder) {
        holder.set("project", upgraded(holder.take("project"), contents.format));
    };
    Fields work(contents.bundle);
    upgradeProjectOf(work);
    work.change("baseline", upgradeProjectOf);
    return unpack<UnsavedWork>(work.bundle());
}

} // namespace plumbline
