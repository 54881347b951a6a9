#pragma once

#include "widgets/figures/catalogue.h"

/// What one run's training left to look at, mode by mode.
namespace plumbline {

/// The tuner's best validation error by generation, and a network's losses by epoch.
Figure convergenceFigure(const FigureSubject& subject);

/// The mean attention that a network pays to each day of its window.
Figure attentionFigure(const FigureSubject& subject);

} // namespace plumbline
