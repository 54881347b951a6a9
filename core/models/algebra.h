#pragma once

#include "core/base/numbers.h"

/// The dense linear algebra that the regressors share, on LAPACK.
namespace plumbline {

/// The shortest x that minimises ‖Ax − B‖. Directions in which A is zero but for rounding are ignored.
Matrix leastSquares(Matrix a, const MatrixView& b);

/// A·B, where each row of the result is the same to the last bit whatever other rows A has.
Matrix rowByRowProduct(const MatrixView& a, const MatrixView& b);

/// A symmetric positive definite matrix, factorised once to solve many systems.
class Cholesky {
public:
    /// Factorises A + diag(shift), reading A's lower triangle.
    Cholesky(Matrix a, const VectorView& shift);

    Matrix solve(Matrix b) const;

private:
    Matrix m_lower;
};

/// A symmetric A written as Q·T·Qᵀ, with Q orthogonal and T tridiagonal. It costs a third of the
/// eigenvectors, and then solves (A + sI)x = b in linear time for any s, in Q's coordinates.
class ShiftedSystems {
public:
    /// Reads A's lower triangle, and replaces each column b of `vectors` by Qᵀb.
    ShiftedSystems(Matrix a, Matrix& vectors);

    /// (T + shift·I)⁻¹ B.
    Matrix solve(double shift, Matrix b) const;

private:
    Vector m_diagonal;
    Vector m_offDiagonal;
};

} // namespace plumbline
