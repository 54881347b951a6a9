#pragma once

#include "core/figures/catalogue.h"

/// The readings and several runs' predictions over the test period.
namespace plumbline {

/// With the residuals below.
Figure processLinesFigure(const FigureSubject& subject);

/// With an inset that enlarges the days between the subject's first two dates; by default the twelfth of the
/// period in which the runs differ most beside the readings' own swing.
Figure processInsetFigure(const FigureSubject& subject);

/// The first run against the others, in a panel for each stage in which they differ from it.
Figure processGroupsFigure(const FigureSubject& subject);

/// A panel for each of the subject's series, or else for each point of the runs.
Figure processPointsFigure(const FigureSubject& subject);

} // namespace plumbline
