#pragma once

#include "core/figures/catalogue.h"
#include "core/study/survey/correlations.h"

namespace plumbline {

Figure elbowFigure(const Record& record, const Zones& zones);

/// A panel for each zone, with each point less its mean. The `chosen` point stands out.
Figure zoneLinesFigure(const Record& record, const Zones& zones, std::string_view chosen);

/// A heat map of the points of the subject's family, in order of zone if the project has zones.
Figure correlationFigure(const FigureSubject& subject, Likeness measure, StageCache& cache,
                         const Progress& progress);
CorrelationRequest correlationRequest(const FigureSubject& subject, Likeness measure);

/// The project's zones of the subject's family, found first if there are none.
Zones zonesOfSubject(const FigureSubject& subject, const Progress& progress);

Figure elbowFigureOf(const FigureSubject& subject, const Progress& progress);
Figure zoneLinesFigureOf(const FigureSubject& subject, const Progress& progress);
decltype(FigureKind::make) correlationFigureOf(Likeness measure);

} // namespace plumbline
