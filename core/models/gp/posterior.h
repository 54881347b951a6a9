#pragma once

#include "core/base/progress.h"
#include "core/models/gp/anomalies.h"

namespace plumbline::gp {

/// No record proves that a dam will never move: in a year the level gains at least this share of the scatter.
inline constexpr double leastYearlyShare = 0.02;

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

/// Whether the unexplained process has a rate of its own. It would compete with a slope that is to be
/// measured.
enum class OwnRate { Fitted, None };

/// What a fit takes for granted about the readings, besides its terms.
struct Assumptions {
    OwnRate rate = OwnRate::Fitted;
    Steps steps = Steps::Sought;
    /// Of the scatter. Without white noise, the weights would be fitted to the differences between close
    /// readings alone; the more there is, the nearer the fit comes to least squares.
    double leastWhiteShare = 0.05;
    /// For each year of its age, a reading's variance grows by this share of the scatter.
    double forgetting = 0;
};

/// What some readings say of the weights, and of the states on the day of the last of them.
struct Estimate {
    Vector weights; ///< Of the terms' functions, in order.
    StateVector states = StateVector::Zero();
};

/// All in the unit of the readings.
struct Posterior : Estimate {
    Matrix spread;               ///< The weights' covariance is spreadᵀ · spread.
    StateMatrix stateCovariance; ///< Given the weights.
    StateVector stateVariances;
    double whiteVariance = 0;
    Vector lasting; ///< The level plus the slow process, at each reading.

    /// The variance of what comes and goes within months.
    double passingVariance() const { return whiteVariance + stateVariances[Fast] + stateVariances[Medium]; }
};

struct Solution {
    Posterior posterior;
    std::vector<Anomaly> anomalies;
    /// For each stop, from the readings up to it. The variances are those of the whole fit, so all of these
    /// together cost about one round.
    std::vector<Estimate> atStops;
};

/// Fits readings = Σ terms + the unexplained process of state_space.h + spikes + steps. The first function
/// must be the constant 1. `stops` are increasing counts of readings, each of at least 1.
///
/// Every variance maximises the marginal likelihood, by MacKay's fixed-point rule v ← v · yᵀC⁻¹KC⁻¹y / tr
/// C⁻¹K with weak priors added. A round costs O(n·m²) for n readings and m functions.
Solution solve(std::span<const Day> days, const VectorView& readings, const std::vector<Term>& terms,
               const Assumptions& assumptions, const Progress& progress, std::span<const Index> stops = {});

} // namespace plumbline::gp
