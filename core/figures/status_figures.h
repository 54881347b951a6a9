#pragma once

#include "core/figures/catalogue.h"
#include "core/watch/findings.h"

/// The figures of a check. Those that end in "Of" make the check themselves, at the end of the subject's
/// window.
namespace plumbline {

/// Each status has a shape as well as a colour.
Ink statusInk(Status status);

/// The points of one family, and those of any other family that are in alert. The worst lie on top.
Figure statusMap(const Record& record, const PointFamily& family, const Findings& findings);
Figure statusMapOf(const FigureSubject& subject, const Progress& progress);

/// A point's readings from a year before its watch began, with its limits and alerts, and its model if it has
/// one.
Figure watchFigure(const Project& project, const Point& point, const Findings& findings);
Figure watchFigureOf(const FigureSubject& subject, const Progress& progress);

/// A point against any model, with the departures from it. The track must hold a prediction.
Figure trackFigure(const Record& record, const Point& point, const Track& track);

} // namespace plumbline
