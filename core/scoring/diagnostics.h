#pragma once

#include "core/base/calendar.h"
#include "core/base/numbers.h"

/// Whether residuals look like independent, normal noise.
namespace plumbline {

/// The autocorrelation of irregular readings at lags of 0, 1, … `lags` times `interval` days.
///
/// Each pair of readings counts towards the lag nearest to its distance, and nothing is filled in. With N
/// readings, r_k is the mean product of deviations at lag k over the variance, times (N − k)/N.
/// For regular readings that is the usual estimate. A lag with no pair is `missing`.
Vector autocorrelation(std::span<const Day> days, const VectorView& values, int interval, int lags);

/// Where `count` sorted draws of a standard normal variable are expected, by Blom's rule:
/// the quantiles of (i − 3/8) / (count + 1/4).
Vector normalScores(Index count);

} // namespace plumbline
