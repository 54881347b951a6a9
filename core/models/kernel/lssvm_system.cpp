#include "core/models/kernel/lssvm_system.h"

#include "core/models/kernel/expansion.h"

namespace plumbline {
namespace {

/// One LSSVM(·, C), for any right-hand sides.
class SingleSystem {
public:
    SingleSystem(Matrix kernel, double penalty)
        : m_penalty(penalty),
          m_ones(Vector::Ones(kernel.rows())),
          m_cholesky(std::move(kernel), m_ones / penalty),
          m_solvedOnes(m_cholesky.solve(m_ones)) {}

    /// `filled` is the fitted values.
    LssvmSolution solve(const Matrix& targets) const {
        LssvmSolution solution{m_cholesky.solve(targets)};
        solution.biases = solution.multipliers.colwise().sum() / m_solvedOnes.sum();
        solution.multipliers -= m_solvedOnes * solution.biases.transpose();
        solution.filled = targets - solution.multipliers / m_penalty;
        return solution;
    }

private:
    double m_penalty;
    Vector m_ones;
    Cholesky m_cholesky;
    Vector m_solvedOnes;
};

class JointSystem {
public:
    JointSystem(Matrix kernel, Index targets, const LssvmOptions& options)
        : m_own(targets > 1 ? std::make_optional<SingleSystem>(kernel, options.ownPenalty(targets))
                            : std::nullopt),
          m_shared(std::move(kernel), options.sharedPenalty(targets)) {}

    LssvmSolution solve(const Matrix& targets) const {
        const Vector mean = targets.rowwise().mean();
        LssvmSolution shared = m_shared.solve(mean);
        if (!m_own) {
            return shared;
        }
        LssvmSolution solution = m_own->solve(targets.colwise() - mean);
        solution.multipliers.colwise() += shared.multipliers.col(0);
        solution.biases.array() += shared.biases[0];
        solution.filled.colwise() += shared.filled.col(0);
        return solution;
    }

private:
    std::optional<SingleSystem> m_own;
    SingleSystem m_shared;
};

/// The residuals are a symmetric, positive linear function of the targets: drive those of the gaps to zero.
Matrix fillGaps(const JointSystem& system, const Matrix& targets, const Progress& progress) {
    const auto gaps = targets.array().isNaN().eval();
    if (!gaps.any()) {
        return targets;
    }
    const auto gapResiduals = [&](const Matrix& values) -> Matrix {
        return gaps.select(values - system.solve(values).filled, 0);
    };
    Matrix filled = gaps.select(0, targets);
    Matrix descent = -gapResiduals(filled);
    Matrix direction = descent;
    const double tolerance = 1e-16 * filled.squaredNorm();
    for (int iteration = 0; iteration < 1000 && descent.squaredNorm() > tolerance; ++iteration) {
        progress.throwIfCancelled();
        const Matrix response = gapResiduals(direction);
        const double before = descent.squaredNorm();
        const double step = before / direction.cwiseProduct(response).sum();
        filled += step * direction;
        descent -= step * response;
        direction = descent + descent.squaredNorm() / before * direction;
    }
    return filled;
}

} // namespace

LssvmSolution solveLssvm(const Matrix& inputs, const Matrix& targets, const LssvmOptions& options,
                         const Progress& progress) {
    Matrix kernel(inputs.rows(), inputs.rows());
    for (Index column = 0; column < inputs.rows(); ++column) {
        kernel.col(column) = gaussianKernel(inputs, inputs.row(column), options.width);
    }
    progress.throwIfCancelled();
    const JointSystem system(std::move(kernel), targets.cols(), options);
    Matrix filled = fillGaps(system, targets, progress);
    LssvmSolution solution = system.solve(filled);
    solution.filled = std::move(filled);
    return solution;
}

} // namespace plumbline
