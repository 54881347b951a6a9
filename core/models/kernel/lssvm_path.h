#pragma once

#include "core/models/kernel/lssvm_system.h"

#include <optional>

namespace plumbline {

/// The LSSVM's predictions at one kernel width, for every γ and λ at the price of one decomposition.
///
/// Pivoted Cholesky writes K ≈ LLᵀ with as few columns as reproduce it to 1e-9, and at most 600. The LSSVM is
/// then a ridge regression on L, whose normal equations are reduced to tridiagonal form once.
class LssvmPath {
public:
    /// The targets have no gaps. `queries` are the rows to predict.
    LssvmPath(const Matrix& inputs, const Matrix& targets, const Matrix& queries, double width,
              const Progress& progress);

    /// The options' width is not read.
    Matrix predict(const LssvmOptions& options) const;

private:
    Eigen::RowVectorXd m_means;
    std::optional<ShiftedSystems> m_systems;
    Matrix m_projections; ///< Lᵀy for each target, in the systems' coordinates.
    Matrix m_queries;     ///< A column for each query, likewise.
};

} // namespace plumbline
