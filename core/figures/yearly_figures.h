#pragma once

#include "core/figures/catalogue.h"

/// The figures of the readings that yearly dam reports always have.
namespace plumbline {

/// The readings against the reservoir level of the same day, coloured by season.
Figure levelLoopFigure(const FigureSubject& subject);

/// A profile shows several points on the subject's dates. Without dates it takes those on which the
/// subject's point read highest, lowest and last. A point that was not read on a date gives its nearest
/// reading within half its usual interval, or else leaves a gap.
Figure plumbLineProfile(const FigureSubject& subject);
/// Along the highest points of the plumb lines.
Figure crestProfile(const FigureSubject& subject);

} // namespace plumbline
