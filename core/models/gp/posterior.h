#pragma once

#include "core/base/progress.h"
#include "core/models/gp/anomalies.h"

namespace plumbline::gp {

/// What is believed of a term before the readings are seen.
enum class Belief {
    Free,     ///< Its weights may be anything, as in least squares.
    Expected, ///< It is shrunk as far as the readings ask, but never ruled out.
    Doubted   ///< It is dropped unless the readings clearly show it. For terms that extrapolate in time.
};

/// Basis functions whose weights share one prior variance.
struct Term {
    Matrix functions; ///< A row for each reading; values of order 1.
    Belief belief = Belief::Free;
};

/// All in the unit of the readings.
struct Posterior {
    Vector weights; ///< Of the terms' functions, in order.
    Matrix spread;  ///< The weights' covariance is spreadᵀ · spread.
    Vector stateVariances;
    double whiteVariance = 0;
    Vector lasting; ///< The level plus the slow process, at each reading.
    /// Given weights w, the states at the last reading have the mean lastStates − lastResponsesᵀ(w −
    /// weights).
    Vector lastStates;
    Matrix lastResponses;
    Matrix lastCovariance;
    PLUMBLINE_STORED(weights, spread, stateVariances, whiteVariance, lasting, lastStates, lastResponses,
                     lastCovariance)

    /// The variance of what comes and goes within months.
    double passingVariance() const { return whiteVariance + stateVariances[Fast] + stateVariances[Medium]; }
    void checkIntact() const;
};

/// Whether the unexplained process has a rate of its own. It would compete with a slope that is to be
/// measured.
enum class OwnRate { Fitted, None };

struct Solution {
    Posterior posterior;
    std::vector<Anomaly> anomalies;
};

/// Fits readings = Σ terms + the unexplained process of state_space.h + spikes + steps. The first function
/// must be the constant 1.
///
/// Every variance maximises the marginal likelihood, by MacKay's fixed-point rule v ← v · yᵀC⁻¹KC⁻¹y / tr
/// C⁻¹K with weak priors added. A round costs O(n·m²) for n readings and m functions.
Solution solve(std::span<const Day> days, const VectorView& readings, const std::vector<Term>& terms,
               OwnRate rate, const Progress& progress);

} // namespace plumbline::gp
