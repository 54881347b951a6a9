#include "core/scoring/band.h"

#include <algorithm>

namespace plumbline {

Vector Band::halfWidths(Index count, const VectorView& variance) const {
    return variance.size() == 0 ? Vector::Constant(count, scale) : Vector(scale * variance.cwiseSqrt());
}

Band calibrateBand(const VectorView& heldOutResiduals, const VectorView& variance) {
    constexpr double normalQuantile = 1.959964;
    const Vector sizes =
        heldOutResiduals.cwiseAbs().cwiseQuotient(Band{1}.halfWidths(heldOutResiduals.size(), variance));
    // The quantile follows heavy tails; the normal rule steadies it where residuals are few.
    return {std::max(quantile(sizes, 0.95), normalQuantile * rootMeanSquare(sizes))};
}

double coverage(const VectorView& measured, const VectorView& lower, const VectorView& upper) {
    if (measured.size() == 0) {
        return missing;
    }
    return (measured.array() >= lower.array() && measured.array() <= upper.array()).cast<double>().mean();
}

} // namespace plumbline
