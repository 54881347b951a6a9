#pragma once

#include "core/figures/catalogue.h"
#include "core/watch/detectability.h"
#include "core/watch/findings.h"

/// The figures of surveillance. Those that end in "Of" compute their result from a subject, as of the end of
/// its window or the last reading.
namespace plumbline {

Figure statusMap(const Record& record, PointKind kind, const Findings& findings);
Figure statusMapOf(const FigureSubject& subject, const Progress& progress);

/// The last year of calibration and all that follows, with the band, the departures and the fixed limits.
Figure watchFigure(const Project& project, const Point& point, const Track& track);
Figure watchFigureOf(const FigureSubject& subject);

/// These two show the chosen run, or else the adopted model, or else the latest run.
Figure partsFigure(const FigureSubject& subject);
Figure driftFigure(const FigureSubject& subject);

/// For the points of one kind.
Figure detectabilityFigure(const Record& record, PointKind kind, const DetectabilityStudy& study);
Figure detectabilityFigureOf(const FigureSubject& subject, const Progress& progress);

/// A point or a load, as imported and as analysis sees it.
Figure dataCareFigure(const Record& record, const Instrument& instrument,
                      const std::vector<Suggestion>& suggestions);
Figure dataCareFigureOf(const FigureSubject& subject);

} // namespace plumbline
