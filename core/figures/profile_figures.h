#pragma once

#include "core/figures/catalogue.h"

/// A profile shows several points on the subject's dates. Without dates it takes those on which the subject's
/// point read highest, lowest and last. line_readings.h says how their readings are made comparable.
namespace plumbline {

/// Along an instrument line.
Figure lineProfile(const FigureSubject& subject);
/// Down the section of the subject's point, with one point at each elevation.
Figure plumbLineProfile(const FigureSubject& subject);
/// Along every point of the family that lies in the top tenth of the dam.
Figure crestProfile(const FigureSubject& subject);

/// A line's readings over time as colours, each point less its own mean unless there is a reference date.
Figure heatMapFigure(const FigureSubject& subject);

/// The heads under the section of the subject's point, between the reservoir and the tailwater.
Figure upliftFigure(const FigureSubject& subject);

} // namespace plumbline
