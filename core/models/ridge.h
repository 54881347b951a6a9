#pragma once

#include "core/models/linear.h"

namespace plumbline {

/// Ridge regression on standardised factors, for each target on its own readings.
///
/// The penalty is the one that best predicts whole blocks of consecutive readings from the others: single
/// held-out readings would flatter a weak penalty, since a dam's residuals persist for weeks. The first block
/// is never held out, as nobody predicts the past.
LinearMap validatedRidge(const MatrixView& inputs, const MatrixView& targets);

/// That ridge as a regressor: what the guard predicts by itself.
std::unique_ptr<Regressor> makeRidge(const RegressorContext& context);

} // namespace plumbline
