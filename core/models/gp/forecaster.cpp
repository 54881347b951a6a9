#include "core/models/gp/forecaster.h"

#include "core/models/algebra.h"

#include <algorithm>
#include <cmath>

namespace plumbline::gp {
namespace {

/// Flat before the first knot. `x` must not lie beyond the last.
double interpolated(const Vector& knots, const Vector& values, double x) {
    const Index next = std::lower_bound(knots.begin(), knots.end(), x) - knots.begin();
    return next == 0 ? values[0]
                     : std::lerp(values[next - 1], values[next],
                                 (x - knots[next - 1]) / (knots[next] - knots[next - 1]));
}

} // namespace

ModelOutput Forecaster::predict(const Matrix& inputs, std::span<const Day> when) const {
    const Index count = std::ssize(when);
    Matrix functions = basis.functions(inputs, when);
    const std::vector<FactorKind> kinds = basis.kinds();
    const Vector allWeights = weights.values();
    Parts parts{{FactorKind::Ageing, Vector::Zero(count)}};
    for (Index k = 0; k < functions.cols(); ++k) {
        parts.try_emplace(kinds[k], Vector::Zero(count)).first->second += allWeights[k] * functions.col(k);
    }

    const Vector knots = days.values();
    const Vector lastingAtKnots = lasting.values();
    const double lastDay = knots[knots.size() - 1];
    Vector& irreversible = parts[FactorKind::Ageing];
    Vector variance = Vector::Constant(count, whiteVariance + stateVariances[Fast] + stateVariances[Medium]);
    functions.conservativeResize(Eigen::NoChange, functions.cols() + StateCount);
    for (Index i = 0; i < count; ++i) {
        const Interval since(std::max(0.0, when[i] - lastDay), memories);
        functions.row(i).tail<StateCount>() = since.carried();
        variance[i] += since.lastingVariance(lastCovariance, stateVariances);
        if (when[i] > lastDay) {
            irreversible[i] += since.carried().dot(lastStates);
        } else {
            irreversible[i] += interpolated(knots, lastingAtKnots, when[i]);
            // Within calibration the irreversible part is known as well as on its last day.
            functions.row(i).head(lastAgeing.size()) = lastAgeing;
        }
    }
    const Matrix doubts = rowByRowProduct(
        functions, spread.values().reshaped(spread.count / functions.cols(), functions.cols()).transpose());
    for (const auto& doubt : doubts.colwise()) {
        variance += doubt.cwiseAbs2();
    }
    for (Index i = 0; i < count; ++i) {
        variance[i] *= 1 + growth * std::max(0.0, when[i] - lastDay) / daysPerYear;
    }
    if (extrapolation) {
        const auto values = inputs.col(extrapolation->factor).array();
        const Eigen::ArrayXd excess =
            (values - extrapolation->highest).max(extrapolation->lowest - values).max(0);
        variance.array() += (extrapolation->deviation * excess).square();
    }
    return {sumOf(parts), variance, {parts}};
}

void Forecaster::checkIntact() const {
    const auto is = [](const auto& values, Index rows, Index columns) {
        return values.rows() == rows && values.cols() == columns && values.allFinite();
    };
    const std::vector<FactorKind> kinds = basis.kinds();
    const Index size = std::ssize(kinds);
    const Vector knots = days.values();
    requireIntact(knots.size() > 0 && knots.allFinite() &&
                      std::adjacent_find(knots.begin(), knots.end(), std::greater_equal{}) == knots.end() &&
                      is(lasting.values(), knots.size(), 1),
                  "days of a Gaussian process");
    requireIntact(!extrapolation ||
                      (extrapolation->factor >= 0 && extrapolation->factor < basis.centres.size()),
                  "extrapolation");
    requireIntact(is(weights.values(), size, 1) &&
                      is(lastAgeing, std::ranges::count(kinds, FactorKind::Ageing), 1) &&
                      is(lastStates, StateCount, 1) && is(lastCovariance, StateCount, StateCount) &&
                      is(stateVariances, StateCount, 1) && stateVariances.minCoeff() >= 0 &&
                      std::isfinite(whiteVariance) && whiteVariance > 0 && growth >= 0 &&
                      spread.count % (size + StateCount) == 0 && spread.values().allFinite(),
                  "Gaussian process");
}

} // namespace plumbline::gp
