#pragma once

#include "core/modes/extrema.h"

namespace plumbline {

/// Signals in sifting have a column for each sample, and zero rows up to a multiple of this many.
inline constexpr Index channelBlock = 8;

/// The sums, over the directions of one sift, of the upper and lower envelopes e⁺ and e⁻.
///
/// An envelope is a not-a-knot cubic spline through every channel. The channels share their knots, so one
/// tridiagonal elimination serves them all, and they lie side by side in SIMD lanes.
struct Envelopes {
    Envelopes(Index channels, Index samples);

    void clear();
    void add(const Matrix& signal, const Extrema& extrema);

    Matrix sum;   ///< Of e⁺ + e⁻.
    Vector width; ///< Of ‖e⁺ − e⁻‖.
    int directions = 0;

    // Working space.
    Matrix upper;
    Matrix lower;
    Matrix chords;
    Matrix slopes;
    Vector inverseSteps;
    Vector ratios;
    Vector squares;
};

} // namespace plumbline
