#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// The point's process line, over those of the loads that bear on it.
Figure readingsFigure(const FigureSubject& subject);

/// The process lines of the subject's series, or else of its line, with a panel for each kind of point and
/// for each load. If no load is among them, it shows those that bear on the first point.
Figure overlayFigure(const FigureSubject& subject);

/// The way that the point moves when its reading rises, if that is known.
std::vector<Message> senseNotes(const Point& point);

} // namespace plumbline
