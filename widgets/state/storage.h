#pragma once

#include "widgets/state/workspace.h"

/// Opening and saving, off the GUI thread. A failure goes to the window's message bar and changes nothing.
namespace plumbline {

void queueOpening(Workspace& workspace, const std::filesystem::path& path);

/// Saves the project as it is now, and calls `saved` once the file is safe.
void queueSaving(Workspace& workspace, const std::filesystem::path& path, std::function<void()> saved = {});

} // namespace plumbline
