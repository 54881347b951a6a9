#pragma once

#include "core/base/numbers.h"

/// The classical statistics of a least-squares fit with a constant, as statistical reports of dams give them.
namespace plumbline {

struct Regression {
    Vector coefficients;   ///< The constant's first, and then one for each column, in the columns' own units.
    Vector standardErrors; ///< They assume independent residuals.
    Index readings = 0;
    double r = missing; ///< The multiple correlation coefficient.
    double s = missing; ///< The standard error of the regression: √(SSR / (n − m − 1)) for m columns.
    double f = missing; ///< Of the test that no column explains anything.
    double autocorrelation = missing; ///< Of each residual with the next.

    /// About how many times too small that autocorrelation makes the standard errors: √((1 + ρ) / (1 − ρ)).
    double understatement() const;
};

/// There must be more rows than coefficients. A column that repeats others has an infinite standard error.
Regression regress(const MatrixView& columns, const VectorView& readings);

/// A column enters only if its partial F exceeds the first, and stays only while it exceeds the second.
struct StepwiseLevels {
    double toEnter = 0;
    double toRemove = 0;
};

/// Efroymson's stepwise regression: the columns that it keeps, in their own order. At each step the weakest
/// column leaves if it must, and otherwise the strongest enters if it may. `toRemove` must not exceed
/// `toEnter`.
std::vector<Index> stepwiseColumns(const MatrixView& columns, const VectorView& readings,
                                   StepwiseLevels levels);

} // namespace plumbline
