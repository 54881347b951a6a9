#pragma once

#include "core/record/record.h"
#include "core/study/run.h"
#include "core/tables/table.h"

namespace plumbline {

/// A dash stands for a figure that is undefined.
Table::Cell figureOrDash(double value, int decimals);

/// What the guard and the regressor each give of a point's prediction. Empty without a guard.
Message guardShareNote(const PointResult& result);

/// A row for each of the run's points.
Table testScoresTable(const StoredRun& stored, const Record& record);

/// One point's scores in the training, validation and test periods.
Table periodScoresTable(const Run& run, const Point& point);

/// The factors and parameters of each of a point's modes.
Table modelsTable(const Run& run, std::string_view point);

/// Every prediction, under the untranslated headings that scripts rely on.
Table predictionsTable(const Run& run);

/// The names if they are few, otherwise their number.
Message describeTargets(const std::vector<std::string>& targets);

} // namespace plumbline
