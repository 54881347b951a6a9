#pragma once

#include "core/watch/residuals.h"

namespace plumbline {

/// How a model's residuals behave while nothing is wrong. They are the sum of three parts: the error of each
/// reading, a disturbance that fades, and a level that walks at random. Variances are in the point's unit
/// squared.
struct Noise {
    double white = 0;
    double fading = 0;
    double memory = 1;    ///< The days in which the disturbance fades to 1/e.
    double walk = 0;      ///< The variance that the level gains in a day.
    double deviation = 0; ///< The standard deviation about the level of some months before: the point's σ.
    /// Real residuals are mostly calm, with bursts. These are the scales of the past innovations, in their
    /// standard deviations: that of the calmer half, at most 1, and that of their tail, at least 1.
    double core = 1;
    double tail = 1;
};

/// Matches the three parts to the variogram of the residuals, from one reading's interval to most of a year.
/// The likelihood would attend to the shortest lag alone. A few spikes or steps in the past change little.
Noise fitNoise(const PastResiduals& past);

} // namespace plumbline
