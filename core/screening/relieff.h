#pragma once

#include "core/base/progress.h"
#include "core/screening/ranking.h"

namespace plumbline {

/// RReliefF: a factor weighs more the more it differs between nearby rows whose `y` differs too.
///
/// Each factor and `y` is divided by its range. Each row meets its 10 nearest others by L1 distance, rank r
/// with a weight w ∝ exp(−(r/50)²). With A = Σw|Δy|, B = Σw|Δf| and C = Σw|Δf||Δy|, the relevance of f is
/// C/A − (B − C)/(n − A), which can be negative. Constant factors come last. There must be no gaps.
///
/// The gravity-dam paper prints ReliefF for classes, which displacements do not have.
Ranking rankByRelieff(const MatrixView& factors, const VectorView& y, const Progress& progress);

} // namespace plumbline
