#pragma once

#include "app/cli/console.h"
#include "core/study/run.h"

namespace plumbline {

/// Undefined figures are null.
Json scoresJson(const Scores& scores);

/// A run as `run` and `runs` print it.
Json runJson(const StoredRun& stored);

} // namespace plumbline
