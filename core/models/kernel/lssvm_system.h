#pragma once

#include "core/base/progress.h"
#include "core/models/algebra.h"

namespace plumbline {

struct LssvmOptions {
    double penalty = 1;  ///< γ, the weight of the errors.
    double coupling = 1; ///< λ, the cost of each target's departure from what they all share.
    double width = 1;    ///< p in K = exp(−p‖xᵢ − xⱼ‖²).

    /// The C of the system for the mean of m targets: γ(m + m/λ).
    double sharedPenalty(Index m) const { return penalty * static_cast<double>(m) + ownPenalty(m); }
    /// The C of the system for each target's difference from that mean: γm/λ.
    double ownPenalty(Index m) const { return penalty * static_cast<double>(m) / coupling; }
};

struct LssvmSolution {
    Matrix multipliers; ///< Of the kernel's columns, for each target. Each target's sum to 0.
    Vector biases;
    Matrix filled; ///< The targets, with the model's own values in the gaps.
};

/// The multi-output least-squares support vector machine, solved exactly.
///
/// LSSVM(y, C) solves (K + I/C)a + b = y with Σa = 0. The gravity-dam paper couples m targets on l days in
/// one ml × ml system. That splits into two l × l ones: with ȳ the mean of the targets on each day,
///
///     fⱼ = LSSVM(ȳ, γ(m + m/λ)) + LSSVM(yⱼ − ȳ, γm/λ)
///
/// A target may have gaps. A gap has no influence exactly when it holds the model's own value, so conjugate
/// gradients find those values, and the result is that of the large system without the gaps' equations.
LssvmSolution solveLssvm(const Matrix& inputs, const Matrix& targets, const LssvmOptions& options,
                         const Progress& progress);

} // namespace plumbline
