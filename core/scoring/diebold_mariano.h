#pragma once

#include "core/base/numbers.h"

namespace plumbline {

/// A statistic is positive where the model beats the benchmark. It is infinite if the model gains or loses
/// the same on every reading, and 0 if the two are equally far out on each.
struct TestOutcome {
    double statistic = missing;
    double p = missing; ///< Two-sided.
};

/// Both outcomes are `missing` with fewer than `fewestComparedReadings`.
struct DieboldMariano {
    Index n = 0;
    TestOutcome robust;    ///< The one to decide by.
    TestOutcome classical; ///< The gravity-dam paper's, which takes the residuals to be independent.
};

inline constexpr Index fewestComparedReadings = 8;

/// Tests whether two models' mean squared errors differ, from their residuals on the same readings in order
/// of time. With d = benchmark² − model², each statistic is the mean of d over its standard error.
///
/// The classical error is √(s²/n), against Student's t with n − 1 degrees of freedom. A dam's residuals are
/// strongly autocorrelated, and that test then finds differences between equally good models half the time.
/// The robust error is √(mean Λ²/n) over the four slowest cosine components Λⱼ = √(2/n) Σ dᵢ cos(πj(i +
/// ½)/n), against Student's t with 4 degrees of freedom.
DieboldMariano dieboldMariano(const VectorView& benchmarkResiduals, const VectorView& modelResiduals);

} // namespace plumbline
