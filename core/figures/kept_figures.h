#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// Draws a figure from the project as it is now, before its own choices are applied. The parts of a composed
/// figure have theirs. Throws Error if a run, a point or a part is gone.
Figure drawKept(const Shared<Project>& project, const KeptFigure& kept, const Progress& progress);

/// Null if there is none.
const KeptFigure* findKept(const Project& project, std::string_view name);

/// Replaces the figure of that name, if there is one. Throws Error if the name is empty or a kind's.
void keepFigure(Project& project, KeptFigure figure);
/// Throws Error if there is none, or a composed figure has it as a part.
void forgetFigure(Project& project, std::string_view name);

} // namespace plumbline
