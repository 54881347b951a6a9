#pragma once

#include "core/figures/figure.h"
#include "core/tables/table.h"

namespace plumbline {

/// A row for each sample that a figure plots: its panel, series, label and values.
/// Columns that the figure does not use are left out.
Table valuesOf(const Figure& figure);

} // namespace plumbline
