#pragma once

#include "widgets/state/workspace.h"

class QWidget;

/// The dialogs that add runs to a comparison.
namespace plumbline {

/// Asks for an ablation, and queues its runs with the protocol, effort, seed and periods of the Models page.
/// `queued` hears what was done.
void askForAblation(Workspace& workspace, QWidget* parent,
                    const std::function<void(const std::vector<Message>&)>& queued);

/// Asks what a file of another tool's predictions holds, and stores it as a run.
void askToImportRun(Workspace& workspace, QWidget* parent, const QString& file);

} // namespace plumbline
