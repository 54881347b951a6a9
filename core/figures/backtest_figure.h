#pragma once

#include "core/figures/catalogue.h"
#include "core/study/backtest.h"

namespace plumbline {

/// Each recipe's RMSE over HST's, and below it the coverage of its band, for each year, point or quarter
/// ahead.
Figure backtestFigure(const Backtest& backtest, Grouping grouping);

/// For the catalogue: the subject's runs at its point, by year.
Figure backtestFigureOf(const FigureSubject& subject, const Progress& progress);

} // namespace plumbline
