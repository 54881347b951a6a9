#pragma once

#include "widgets/state/workspace.h"

class QWidget;

/// The ways into an import. `window` is the parent of the dialogs.
namespace plumbline {

/// With no files, the user is asked for some.
void importFiles(Workspace& workspace, QWidget* window, QStringList files);

/// Imports the cells that are on the clipboard.
void importClipboard(Workspace& workspace, QWidget* window);

/// Asks for a table of the points' positions, quantities and units, and applies it.
void importPointList(Workspace& workspace, QWidget* window);

} // namespace plumbline
