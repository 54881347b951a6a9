#pragma once

#include "core/base/numbers.h"

/// The dense linear algebra that the regressors share, on LAPACK.
namespace plumbline {

/// The shortest x that minimises ‖Ax − B‖. Directions in which A is zero but for rounding are ignored.
Matrix leastSquares(Matrix a, const MatrixView& b);

/// A·B, where each row of the result is the same to the last bit whatever other rows A has.
Matrix rowByRowProduct(const MatrixView& a, const MatrixView& b);

} // namespace plumbline
