#pragma once

#include "core/figures/catalogue.h"

/// A point's readings against something other than the calendar.
namespace plumbline {

/// Against the reservoir level of the same day, coloured by season.
Figure levelLoopFigure(const FigureSubject& subject);

/// Against the subject's other series, by default the first load: the last year of the window over the
/// earlier ones and their convex envelope, with the least-squares line through them all.
Figure againstFigure(const FigureSubject& subject);

/// Against the day of the year: a line for each of the last years, over the range of those before them.
Figure yearOverYearFigure(const FigureSubject& subject);

} // namespace plumbline
