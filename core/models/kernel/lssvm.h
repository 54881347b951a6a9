#pragma once

#include "core/models/registry.h"

namespace plumbline {

/// The LSSVM of lssvm_system.h, for one target or several, on factors scaled to [0, 1] and standardised
/// targets. A tuner's trials round the kernel width to a lattice of four a decade and use lssvm_path.h; the
/// winner is then polished with exact solves. A sample of more than 3000 days is thinned, with a note.
std::unique_ptr<Regressor> makeLssvm(const RegressorContext& context);

} // namespace plumbline
