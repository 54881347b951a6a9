#pragma once

#include "widgets/state/workspace.h"

/// Opening and saving, off the GUI thread. A failure goes to the window's message bar and changes nothing.
namespace plumbline {

void queueOpening(Workspace& workspace, const std::filesystem::path& path);

/// Asks whose changes stay where they collide with another program's. Without an answer nothing is saved.
using SettleCollisions = std::function<std::optional<Side>(const std::vector<std::string>& collisions)>;

/// Saves the project, and calls `saved` once the file is safe. What another program has meanwhile saved in
/// the document's own file is merged in, both there and in the document. Any other file is replaced.
void queueSaving(Workspace& workspace, const std::filesystem::path& path, std::function<void()> saved = {},
                 SettleCollisions settle = {});

} // namespace plumbline
