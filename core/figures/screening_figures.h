#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// The relevance of each factor in rank order, coloured by its kind, with mRMR's redundancy beside it.
Panel rankingPanel(const FactorRanking& ranking, Screening method);

/// The training and validation errors against the number of factors. `curve.best` is marked unless it is 0.
Panel countCurvePanel(const CountCurve& curve, const std::string& unit);

/// For the catalogue: a panel for each mode of the subject's latest run that screened its factors.
Figure rankingsOfRun(const FigureSubject& subject);
Figure countCurvesOfRun(const FigureSubject& subject);

} // namespace plumbline
