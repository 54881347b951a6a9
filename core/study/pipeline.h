#pragma once

#include "core/study/run.h"
#include "core/study/stage_cache.h"

/// The one pipeline that serves every recipe:
///
///     neighbours → decomposition → load factors → screening → regressor → tuner → sum of the modes
///
/// Each function throws an Error that names the cause and the remedy if the record cannot serve the request.
namespace plumbline {

/// The periods of all the request's targets together.
Periods periodsFor(const Record& record, const RunRequest& request);

/// Trains, predicts and scores.
Run train(const Record& record, const RunRequest& request, StageCache& cache, const Progress& progress);

enum class CountCurves { Skip, Compute };

/// Runs the pipeline as far as the screening. Each mode of the result has its rankings and factors alone.
std::vector<GroupFit> screen(const Record& record, const RunRequest& request, CountCurves curves,
                             StageCache& cache, const Progress& progress);

/// Predicts one of a causal run's points on any increasing days, without retraining.
/// Days whose factors the record cannot supply are left out.
Predictions predict(const Run& run, const Record& record, std::string_view point, std::span<const Day> days);

/// Whether the readings that the run saw have since been edited. Appending later ones does not count.
bool isOutOfDate(const Run& run, const Record& record);

} // namespace plumbline
