#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// What the subject's run expects against the level and against the temperature, with its band and its range
/// of experience.
Figure responseFigure(const FigureSubject& subject, const Progress& progress);

} // namespace plumbline
