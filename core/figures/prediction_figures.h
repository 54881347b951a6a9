#pragma once

#include "core/figures/catalogue.h"

/// How well one run predicts one point.
namespace plumbline {

/// Measured against predicted over time, with the band, and the residuals below.
Figure predictionFigure(const FigureSubject& subject);

/// Each mode's fit, and their sum.
Figure modeFitsFigure(const FigureSubject& subject);

/// Predicted against measured, by period.
Figure scatterFigure(const FigureSubject& subject);

/// The readings of a run that is being prepared, under its periods. The guides named "train-from",
/// "test-from" and "test-to" can be dragged.
Figure periodsFigure(const Point& point, DamType type, const Periods& periods);

} // namespace plumbline
