#pragma once

#include "core/figures/catalogue.h"

/// Checks of a run's residuals at one point. They take the held-out readings alone: validation and test.
namespace plumbline {

Figure autocorrelationFigure(const FigureSubject& subject);
/// The sorted residuals against normal scores, with the line through their quartiles.
Figure normalPlotFigure(const FigureSubject& subject);
/// Both, side by side.
Figure residualChecksFigure(const FigureSubject& subject);

} // namespace plumbline
