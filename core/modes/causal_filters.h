#pragma once

#include "core/modes/smvmd.h"

namespace plumbline {

/// The trailing samples that a causal SMVMD mode is made from.
inline constexpr int causalFilterLength = 256;

/// SMVMD with frozen bands, as one filter for each mode that reads no later sample.
///
/// Filtering a trailing window directly fails, because the mirror pins its last sample. So the window is
/// first extended by 128 samples, with an order-30 autoregression fitted to the first differences of
/// `calibration`. Every step is linear, so the whole is a set of weights: row i of `modes[k]` for the
/// window's sample i, oldest first. `remainder` has the weights of what the modes leave.
ModeSet causalFilters(const MatrixView& calibration, const std::vector<ModeBand>& bands, double alpha);

} // namespace plumbline
