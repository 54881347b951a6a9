#pragma once

#include "widgets/state/workspace.h"

namespace plumbline {

/// Opens a simulated dam, and queues its zones, a few runs and an adoption, so that no page is empty.
void queueExample(Workspace& workspace, DamType type);

} // namespace plumbline
