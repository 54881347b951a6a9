#pragma once

#include "core/figures/catalogue.h"
#include "core/study/comparison.h"

/// Several runs of one point, on the test readings that they share, whatever the subject's time window.
namespace plumbline {

/// No two of its runs have one name.
Comparison comparisonOf(const FigureSubject& subject);
std::vector<StoredRun> runsOf(const Comparison& comparison);
/// A figure with no panels yet, whose notes say which readings it shows and which runs share a task.
Figure aboutComparison(const Message& title, const Comparison& comparison);

Figure residualBoxesFigure(const FigureSubject& subject);

/// RMSE, MAE and R².
Figure scoreBarsFigure(const FigureSubject& subject);

/// The Diebold-Mariano statistic of each row's run against each column's.
Figure significanceFigure(const FigureSubject& subject);

/// The dam map, coloured by the test RMSE of the subject's run that has the most points.
Figure errorMap(const FigureSubject& subject);

} // namespace plumbline
