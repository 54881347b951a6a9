#include "core/project/migrations/upgrade.h"

#include "core/project/migrations/from_1.h"
#include "core/project/storage/container.h"

#include <array>

namespace plumbline {

Bundle upgraded(const Bundle& project, int format) {
    constexpr std::array steps{from_1::upgradeProject};
    static_assert(steps.size() + 1 == currentFormat, "Each format needs a step from the one before");

    Fields fields(project);
    for (const auto step : std::span(steps).subspan(format - 1)) {
        step(fields);
    }
    return fields.bundle();
}

} // namespace plumbline
