#pragma once

#include "widgets/state/workspace.h"

namespace plumbline {

/// Opens a simulated dam, and queues its zones and a few quick runs so that every page has something to show.
void queueExample(Workspace& workspace, DamType type);

} // namespace plumbline
