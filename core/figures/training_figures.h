#pragma once

#include "core/figures/catalogue.h"
#include "core/study/live_curve.h"

/// What one run's training left to look at, mode by mode.
namespace plumbline {

/// The tuner's best validation error by generation, and a network's losses by epoch.
Figure convergenceFigure(const FigureSubject& subject);

/// The same, with the count curves, while a run is being trained. It has no panel until a curve begins.
Figure liveTrainingFigure(Message title, const std::vector<LiveCurve>& curves, const std::string& unit);

/// The mean attention that a network pays to each day of its window.
Figure attentionFigure(const FigureSubject& subject);

} // namespace plumbline
