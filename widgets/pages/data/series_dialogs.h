#pragma once

#include "widgets/state/workspace.h"

class QWidget;

/// Each asks about one series or line, and makes the change as an edit that can be undone.
namespace plumbline {

void askToRename(Workspace& workspace, QWidget* parent, const std::string& series);
/// Its role and, for a load, its unit, daily aggregate and gap rule.
void askForRole(Workspace& workspace, QWidget* parent, const std::string& series);
void askToRetire(Workspace& workspace, QWidget* parent, const std::string& series);
void askToDelete(Workspace& workspace, QWidget* parent, const std::string& series);
/// Changes that point's formula if it has one, and otherwise derives a new point from it.
void askForFormula(Workspace& workspace, QWidget* parent, const std::string& series);
void askForLine(Workspace& workspace, QWidget* parent, const InstrumentLine& line);

} // namespace plumbline
