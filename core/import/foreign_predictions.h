#pragma once

#include "core/import/sources.h"
#include "core/study/imported_run.h"

namespace plumbline {

/// Reads another tool's predictions from any table that the importer reads.
///
/// A column named after a point holds its predictions, unless there is a column "POINT predicted"; "POINT
/// lower" and "POINT upper" hold a band. So the table that `export predictions` writes is read too. Columns
/// named just "predicted", "lower" and "upper" belong to `point`. Throws Error if that finds no predictions.
std::vector<ForeignPredictions> readForeignPredictions(const Source& source, const ReadOptions& options,
                                                       const Record& record, const std::string& point,
                                                       const Progress& progress);

} // namespace plumbline
