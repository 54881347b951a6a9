#pragma once

#include "core/figures/catalogue.h"
#include "core/watch/detectability.h"

/// The studies that go with surveillance. Those that end in "Of" compute their result from a subject.
namespace plumbline {

/// These two show the chosen run, or else the adopted model, or else the latest run.
Figure partsFigure(const FigureSubject& subject);
Figure driftFigure(const FigureSubject& subject);

/// For the points of one family.
Figure detectabilityFigure(const Record& record, const PointFamily& family, const DetectabilityStudy& study);
Figure detectabilityFigureOf(const FigureSubject& subject, const Progress& progress);

} // namespace plumbline
