#pragma once

#include "core/record/record.h"

namespace plumbline {

/// Gives surveillance something to find in an example: over the last six weeks its first three points, which
/// stand by an abutment, move downstream by up to 3 mm.
void plantIncident(Record& example);

} // namespace plumbline
