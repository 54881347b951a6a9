#include "core/scoring/diagnostics.h"

#include <boost/math/distributions/normal.hpp>

namespace plumbline {

Vector autocorrelation(std::span<const Day> days, const VectorView& values, int interval, int lags) {
    const Index count = values.size();
    const Vector deviations = values.array() - values.mean();
    Vector products = Vector::Zero(lags + 1);
    Vector pairs = Vector::Zero(lags + 1);
    for (Index i = 0; i < count; ++i) {
        for (Index j = i + 1; j < count; ++j) {
            const int lag = (days[j] - days[i] + interval / 2) / interval;
            if (lag > lags) {
                break;
            }
            products[lag] += deviations[i] * deviations[j];
            ++pairs[lag];
        }
    }
    Vector result = Vector::Ones(lags + 1);
    const double sumOfSquares = deviations.squaredNorm();
    for (Index lag = 1; lag <= lags; ++lag) {
        const auto overlap = static_cast<double>(std::max<Index>(count - lag, 0));
        const bool defined = pairs[lag] > 0 && sumOfSquares > 0;
        result[lag] = defined ? products[lag] / pairs[lag] * overlap / sumOfSquares : missing;
    }
    return result;
}

Vector normalScores(Index count) {
    return Vector::NullaryExpr(count, [count](Index i) {
        return boost::math::quantile(boost::math::normal(),
                                     (static_cast<double>(i) + 0.625) / (static_cast<double>(count) + 0.25));
    });
}

} // namespace plumbline
