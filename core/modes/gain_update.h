#pragma once

#include "core/base/numbers.h"

namespace plumbline {

/// What SMVMD iterates on. Rows of no power pad each array to a multiple of `rowBlock`.
struct PooledSpectrum {
    static constexpr Index rowBlock = 8;

    Eigen::ArrayXd frequencies;
    Eigen::ArrayXd power;
    Eigen::ArrayXd repulsion; ///< S, from the modes already taken.
};

/// Sums over the spectrum, weighted by its power, once the gain g has become g'.
struct GainSums {
    double change; ///< Of (g' − g)².
    double energy; ///< Of g'².
    double moment; ///< Of νg'².
};

/// One iteration, in one pass through SIMD lanes, under the penalty q = alpha (ν − centre)².
GainSums updateGain(const PooledSpectrum& spectrum, double alpha, double centre, Eigen::ArrayXd& gain);

} // namespace plumbline
