#pragma once

#include "core/factors/factor_table.h"

#include <optional>

namespace plumbline::gp {

/// Smooth functions of x, the sum of some factors: cosines whose amplitudes fall with their frequency, which
/// is the Hilbert-space form of a stationary kernel (Solin and Särkkä, 2020). They level off beyond the
/// values that were seen, where the linear terms carry the prediction on.
struct Waves {
    std::vector<int> summed; ///< The columns of the factors.
    double centre = 0;       ///< (x − centre) · scale runs from −1 to 1 over calibration.
    double scale = 0;
    double reach = 1; ///< They are flat beyond ±reach.
    int count = 0;
    double roughness = 1; ///< About how many of them matter.
    PLUMBLINE_STORED(summed, centre, scale, reach, count, roughness)
};

/// Some basis functions: each product of one scaled factor, one partner, one wave and one decay. Whichever of
/// the four is absent counts as 1, so a term that has none is the constant.
struct BasisTerm {
    FactorKind kind = FactorKind::Ageing; ///< The part of the prediction that it belongs to.
    std::vector<int> factors;             ///< Columns.
    std::vector<int> partners;
    std::optional<Waves> waves;
    std::vector<double> settlingTimes; ///< Of exponentials that decay from the first day, in days.
    PLUMBLINE_STORED(kind, factors, partners, waves, settlingTimes)
    static constexpr bool storesChangesOnly = true;

    Index width() const;
};

/// The values of one factor that a model has seen, and the doubt that each unit beyond them adds.
struct Extrapolation {
    int factor = 0; ///< Its column.
    double lowest = 0;
    double highest = 0;
    double deviation = 0;
    PLUMBLINE_STORED(factor, lowest, highest, deviation)
};

/// Turns factors into basis functions. It holds every constant that they depend on.
struct Basis {
    Vector centres; ///< For each factor.
    Vector scales;
    Day firstDay = 0;
    std::vector<BasisTerm> terms; ///< Those of the irreversible part come first.
    PLUMBLINE_STORED(centres, scales, firstDay, terms)

    /// `inputs` has a row of factors for each day. A row of the result depends on that row and day alone.
    Matrix functions(const Matrix& inputs, std::span<const Day> days) const;
    /// The part that each function belongs to.
    std::vector<FactorKind> kinds() const;
    void checkIntact() const;
};

} // namespace plumbline::gp
