#pragma once

#include "core/watch/corrections.h"
#include "widgets/state/workspace.h"

/// Each asks for one correction, starting from a draft, and records it as an edit that can be undone.
namespace plumbline {

class FigureFrame;

void askForMask(Workspace& workspace, QWidget* parent, const Correction& draft);
/// Shift and dragging on the figure's calendar asks for a mask of those days, with the shown series ticked.
void maskByDragging(Workspace& workspace, FigureFrame& figure,
                    const std::function<std::vector<std::string>()>& shown);
/// A draft's offset of `missing` leaves the field empty.
void askForReplacement(Workspace& workspace, QWidget* parent, const Correction& draft);
void askForEvent(Workspace& workspace, QWidget* parent, const Correction& draft);

} // namespace plumbline
