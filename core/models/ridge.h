#pragma once

#include "core/models/linear.h"

namespace plumbline {

/// Ridge regression on standardised factors, for each target on its own readings.
///
/// Factors with the same number in `groups` share a penalty. The penalties are those that best predict whole
/// blocks of consecutive readings from the others: single held-out readings would flatter a weak penalty,
/// since a dam's residuals persist for weeks. The first block is never held out, as nobody predicts the past.
LinearMap validatedRidge(const MatrixView& inputs, const MatrixView& targets, const std::vector<int>& groups);

} // namespace plumbline
