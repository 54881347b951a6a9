#pragma once

#include "core/base/numbers.h"

namespace plumbline {

/// A statistic is positive where the model beats the benchmark. It is infinite if one's residuals are
/// a fixed multiple of the other's, and 0 if the two have the same mean squared error.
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

/// Tests whether two models' mean squared errors, B and M, differ, from their residuals b and m on the same
/// readings in order of time.
///
/// The classical statistic is the mean of b² − m² over √(s²/n), against Student's t with n − 1 degrees of
/// freedom. A dam's residuals are strongly autocorrelated, and that test then finds differences between
/// equally good models half the time.
///
/// The robust statistic is ln(B/M) over its standard error. On this scale the error does not swell with the
/// worse model's residuals, so a large ratio stands out. It is the error of the mean of d = b²/B − m²/M,
/// and is estimated in two ways, of which the less significant decides:
/// - from the four slowest cosine components of d (Müller, 2007), which holds for any distribution, but takes
///   the memory to be short against a quarter of the period;
/// - by Bartlett's formula on the autocorrelations of b and m, which follows a long memory, but
///   allows only roughly for heavy tails.
DieboldMariano dieboldMariano(const VectorView& benchmarkResiduals, const VectorView& modelResiduals);

} // namespace plumbline
