#include "core/scoring/taylor.h"

namespace plumbline {

TaylorStatistics taylorStatistics(const VectorView& measured, const VectorView& predicted) {
    if (measured.size() == 0) {
        return {};
    }
    const Vector residuals = measured - predicted;
    return {standardDeviation(measured), standardDeviation(predicted), correlation(measured, predicted),
            standardDeviation(residuals), residuals.mean()};
}

} // namespace plumbline
