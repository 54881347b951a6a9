#include "core/modes/decomposition.h"

#include "core/base/bundle.h"

namespace plumbline {

void ModePlan::checkIntact() const {
    requireIntact(modeCount >= 1 && modeCount <= options.count, "mode plan");
}

bool mixesChannels(Decomposition method) {
    return method == Decomposition::Memd;
}

} // namespace plumbline
