#pragma once

#include "app/cli/console.h"
#include "core/study/comparison.h"

namespace plumbline {

/// Undefined figures are null.
Json scoresJson(const Scores& scores);

/// A run as `run` and `runs` print it.
Json runJson(const StoredRun& stored);

/// The runs' scores and pairwise tests. If `reference` is null, each contest has its own.
Json comparisonJson(const Comparison& comparison, const ComparedRun* reference);

} // namespace plumbline
