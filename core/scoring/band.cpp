#include "core/scoring/band.h"

#include <algorithm>
#include <numeric>

namespace plumbline {

Vector Band::halfWidths(Index count, const VectorView& variance) const {
    return variance.size() == 0 ? Vector::Constant(count, scale) : Vector(scale * variance.cwiseSqrt());
}

Band calibrateBand(const VectorView& heldOutResiduals, const VectorView& variance) {
    const Vector sizes =
        heldOutResiduals.cwiseAbs().cwiseQuotient(Band{1}.halfWidths(heldOutResiduals.size(), variance));
    // The quantile follows heavy tails; the normal rule steadies it where residuals are few. Clipping keeps
    // one wild reading from widening the band.
    const double tail = quantile(sizes, 0.95);
    const double seen = std::max(tail, bandDeviations * rootMeanSquare(sizes.cwiseMin(2 * tail)));
    // A calm validation period is weak evidence against the model's own variance, which rests on far more.
    const bool calm = variance.size() > 0 && seen < bandDeviations;
    return {calm ? std::midpoint(seen, bandDeviations) : seen};
}

double coverage(const VectorView& measured, const VectorView& lower, const VectorView& upper) {
    if (measured.size() == 0) {
        return missing;
    }
    return (measured.array() >= lower.array() && measured.array() <= upper.array()).cast<double>().mean();
}

} // namespace plumbline
