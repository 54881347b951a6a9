#pragma once

#include "core/factors/factor_table.h"
#include "core/models/gp/posterior.h"

namespace plumbline::gp {

/// The terms of the structured Gaussian process, and the cause that each one belongs to.
struct Terms {
    std::vector<Term> terms;
    std::vector<FactorKind> kinds;
};

/// Turns factors into basis functions. It holds the scaling that it took from the calibration readings.
///
/// Smooth functions of the depth are sums of cosines whose amplitudes fall with their frequency: the
/// Hilbert-space form of a stationary kernel (Solin and Särkkä, 2020). They level off beyond the depths that
/// were seen, where the powers of the depth carry the prediction on.
struct Basis {
    std::vector<FactorRole> roles; ///< For each factor.
    Vector centres;
    Vector scales;
    Day firstDay = 0;
    PLUMBLINE_STORED(roles, centres, scales, firstDay)

    static Basis of(const FactorTable& table, std::span<const Day> days);

    /// `inputs` has a row of factors for each day.
    Terms terms(const Matrix& inputs, std::span<const Day> days) const;
    void checkIntact() const;
};

} // namespace plumbline::gp
