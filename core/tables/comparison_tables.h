#pragma once

#include "core/record/record.h"
#include "core/study/across_points.h"
#include "core/tables/table.h"

namespace plumbline {

/// What a contest's models read, in a word or two.
Message briefContest(Contest contest);

/// A row of scores for each run. The improvement is over `reference`, or if that is null over each
/// contest's own reference.
Table comparisonTable(const Comparison& comparison, const Record& record,
                      const ComparedRun* reference = nullptr);

/// The Diebold-Mariano test of each run against the same reference.
Table testsTable(const Comparison& comparison, const ComparedRun* reference = nullptr);

/// The numbers behind the Taylor diagram, and the bias that it hides.
Table taylorTable(const Comparison& comparison, const Record& record);

/// A row for each run, and a column for each field of the recipes or requests in which they differ.
Table differencesTable(const std::vector<StoredRun>& runs);

/// Test RMSE, with a row for each of pointsOfRuns() and a column for each run. A last row holds the means if
/// the points share a unit.
Table pointsByRunsTable(const std::vector<StoredRun>& runs, const Record& record);

/// Each run's mean RMSE, MAE, R², gain and coverage. It has no rows if there are no means.
Table meanScoresTable(const std::vector<MeanScores>& means);

/// The spread of test RMSE among runs that differ in their seeds alone. It has no rows if none do.
Table seedSpreadTable(const Comparison& comparison, const Record& record);

/// The RMSE, R² and gain of comparisonTable(), for little room.
Table briefComparisonTable(const Comparison& comparison, const Record& record, const ComparedRun* reference);

} // namespace plumbline
