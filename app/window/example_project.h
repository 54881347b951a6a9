#pragma once

#include "widgets/state/workspace.h"

namespace plumbline {

/// Opens a simulated dam.
void queueExample(Workspace& workspace, DamType type);

} // namespace plumbline
