#pragma once

#include "core/screening/ranking.h"

namespace plumbline {

/// The plug-in estimate in nats, on round(n^⅓) bins of equal frequency. Equal values share a bin.
double mutualInformation(const VectorView& x, const VectorView& y);

/// Maximum relevance, minimum redundancy: repeatedly takes the factor whose mutual information with `y`, less
/// its mean with the factors already taken, is largest. Ties go to the lower column. There must be no gaps.
///
/// The bins follow ranks, so H, H² and H³ tie on relevance, and once H is taken its powers rank below noise.
/// A constant factor would then outrank them although it says nothing, so constants come last.
Ranking rankByMrmr(const MatrixView& factors, const VectorView& y);

} // namespace plumbline
