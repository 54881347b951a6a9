#pragma once

#include "core/record/record.h"
#include "core/study/gains.h"
#include "core/tables/table.h"

namespace plumbline {

/// A row for each model: its error over the reference's, with the interval.
Table gainsTable(const Gains& gains, const Record& record);

/// The mean test RMSE of a model's cases; `missing` if their points differ in unit.
double meanRmse(const ModelGains& model, const Record& record);

} // namespace plumbline
