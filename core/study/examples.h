#pragma once

#include "core/base/seed.h"
#include "core/record/record.h"

namespace plumbline {

/// A simulated dam: a 305 m arch with 29 points over five years, or a 107 m gravity dam with 13 over four.
/// The seed sets the weather, the operation of the reservoir and the instruments' noise.
Record exampleRecord(DamType type, Seed seed = {});

} // namespace plumbline
