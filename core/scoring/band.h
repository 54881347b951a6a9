#pragma once

#include "core/base/numbers.h"
#include "core/base/stored.h"

namespace plumbline {

/// Below this share of test readings covered, a 95% band is shown with a warning.
inline constexpr double poorCoverage = 0.85;
/// The half-width of a 95% band, in standard deviations of a normal error.
inline constexpr double bandDeviations = 1.959964;

/// A 95% prediction band, calibrated on held-out residuals.
struct Band {
    /// The half-width: in the model's own standard deviations if it has them, otherwise in the point's unit.
    double scale = 0;
    PLUMBLINE_STORED(scale)

    /// `variance` is the model's for each of `count` days, or empty.
    Vector halfWidths(Index count, const VectorView& variance) const;
};

/// `variance` is the model's for each residual, or empty.
Band calibrateBand(const VectorView& heldOutResiduals, const VectorView& variance);

/// The share of readings that lie in their band.
double coverage(const VectorView& measured, const VectorView& lower, const VectorView& upper);

} // namespace plumbline
