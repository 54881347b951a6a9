#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// A point's process line, above the reservoir level and the air temperature of the same days.
Figure readingsFigure(const FigureSubject& subject);

/// Which way a rising reading means, as a sentence; nothing if that is not stated.
std::vector<Message> senseNotes(const Point& point);

} // namespace plumbline
