#pragma once

#include "core/study/backtest.h"
#include "core/tables/table.h"

namespace plumbline {

/// A row of pooled scores for each recipe.
Table backtestTable(const Backtest& backtest);

/// A row for each year, point or quarter ahead, with each recipe's relative error and coverage.
Table backtestTable(const Backtest& backtest, Grouping grouping);

} // namespace plumbline
