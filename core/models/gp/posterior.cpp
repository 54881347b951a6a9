#include "core/models/gp/posterior.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <utility>

namespace plumbline::gp {
namespace {

// Variances are those of readings scaled to a spread of 1.
constexpr double freeVariance = 1e3;
constexpr double leastWhite = 1e-8;
constexpr double leastVariance = 1e-11;
constexpr int mostRounds = 30;

// A doubt d is the prior v^(−d/2) on a variance v. It falls on whatever reaches far into the future.
constexpr double termDoubt = 0.3;
const StateVector stateDoubts{1, 0.3, 0, 0, 0.5};
constexpr double imaginedShare = 0.5;

/// A measure of spread that spikes do not inflate.
double spreadOf(const VectorView& readings) {
    const double central = (quantile(readings, 0.9) - quantile(readings, 0.1)) / 2.56;
    const double spread = central > 0 ? central : standardDeviation(readings);
    return spread > 0 ? spread : 1;
}

/// MacKay's rule. `doubt` is added to the number of parameters that the readings determine. 0 stays 0.
double revised(double variance, double energy, double trace, double doubt) {
    constexpr double longestStride = 10;
    const double ratio = variance * energy / std::max(variance * trace + doubt, 1e-300);
    return variance == 0
               ? 0
               : std::max(variance * std::clamp(ratio, 1 / longestStride, longestStride), leastVariance);
}

class Solver {
public:
    Solver(std::span<const Day> days, const VectorView& readings, const std::vector<Term>& terms,
           const Assumptions& assumptions, std::span<const Index> stops)
        : m_terms(terms),
          m_assumptions(assumptions),
          m_stops(stops),
          m_intervals(intervalsOf(days)),
          m_centre(median(readings)),
          m_scale(spreadOf(readings)) {
        for (const Term& term : terms) {
            m_size += term.functions.cols();
        }
        m_series.resize(m_size + 1, readings.size());
        m_priors.resize(m_size);
        forEachTerm([&](const Term& term, Index first, Index count) {
            m_series.middleRows(first, count) = term.functions.transpose();
            m_priors.segment(first, count)
                .setConstant(term.belief == Belief::Free ? freeVariance : 0.05 / count);
        });
        m_series.row(m_size) = (readings.array() - m_centre) / m_scale;
        const Vector ages = Vector::NullaryExpr(
            readings.size(), [&](Index t) { return (days.back() - days[t]) / daysPerYear; });
        m_noise = {StateVector{1e-3, assumptions.rate == OwnRate::Fitted ? 1e-3 : 0, 3e-3, 3e-3, 3e-3}, 3e-3,
                   Vector::Zero(readings.size()), Vector::Zero(readings.size()),
                   assumptions.forgetting * ages};
    }

    /// Conditions on the readings at the present variances, and returns the log likelihood.
    double condition() {
        m_filtered.innovations.resize(0, 0); // Frees the last round's memory for this one.
        m_filtered = filter(m_intervals, m_noise, m_series, m_stops);
        m_gram.setZero(m_size + 1, m_size + 1);
        m_gram.selfadjointView<Eigen::Lower>().rankUpdate(m_filtered.innovations);
        solveWeights();

        Matrix mixing = Matrix::Identity(m_size + 1, m_size + 1);
        mixing.topLeftCorner(m_size, m_size) = m_spread;
        mixing.bottomLeftCorner(1, m_size) = -m_weights.transpose();
        m_mixed.noalias() = mixing.triangularView<Eigen::Lower>() * m_filtered.innovations;
        m_smoothed = smooth(m_intervals, m_noise, m_filtered, m_mixed);

        const double misfit =
            m_mixed.row(m_size).squaredNorm() + m_weights.cwiseAbs2().cwiseQuotient(m_priors).sum();
        return -misfit / 2 - m_filtered.deviations.array().log().sum() +
               (m_spread.diagonal().array() / m_priors.array().sqrt()).log().sum();
    }

    int reviseFaults() { return reviseAnomalies(m_smoothed, m_assumptions.steps, m_noise); }

    void reviseVariances() {
        reviseNoise();
        revisePriors();
        // These need no new pass over the readings, so they are cheap.
        for (int repeat = 0; repeat < 2; ++repeat) {
            solveWeights();
            revisePriors();
        }
    }

    /// Spends the solver.
    Solution finish() {
        const double square = m_scale * m_scale;
        Solution result{{estimateAt(m_filtered.last), m_scale * m_spread, square * m_filtered.last.covariance,
                         square * m_noise.states, square * m_noise.white, m_scale * m_smoothed.lasting},
                        anomaliesOf(m_smoothed, m_noise)};
        for (Anomaly& anomaly : result.anomalies) {
            anomaly.size *= m_scale;
        }
        m_gram.setZero();
        Index taken = 0;
        for (std::size_t k = 0; k < m_stops.size(); ++k) {
            if (m_stops[k] > taken) {
                m_gram.selfadjointView<Eigen::Lower>().rankUpdate(
                    m_filtered.innovations.middleCols(taken, m_stops[k] - taken));
                taken = m_stops[k];
                const Vector roots = m_priors.cwiseSqrt();
                m_weights = roots.cwiseProduct(scaledPrecision().solve(roots.cwiseProduct(moments())));
            }
            result.atStops.push_back(estimateAt(m_filtered.atStops[k]));
        }
        return result;
    }

private:
    template <class Visit>
    void forEachTerm(Visit visit) {
        Index first = 0;
        for (const Term& term : m_terms) {
            visit(term, first, term.functions.cols());
            first += term.functions.cols();
        }
    }

    Estimate estimateAt(const Knowledge& known) const {
        Estimate estimate{m_scale * m_weights,
                          m_scale * (known.states.row(m_size).transpose() -
                                     known.states.topRows(m_size).transpose() * m_weights)};
        estimate.weights[0] += m_centre;
        return estimate;
    }

    /// Of the weights in units of their prior deviations.
    Eigen::LLT<Matrix> scaledPrecision() const {
        const Vector roots = m_priors.cwiseSqrt();
        Matrix precision = roots.asDiagonal() * m_gram.topLeftCorner(m_size, m_size) * roots.asDiagonal();
        // The second part keeps collinear functions positive definite through rounding.
        precision.diagonal().array() += 1 + 1e-13 * precision.diagonal().array();
        return precision.llt();
    }

    Vector moments() const { return m_gram.row(m_size).head(m_size).transpose(); }

    void solveWeights() {
        m_spread = m_priors.cwiseSqrt().asDiagonal();
        scaledPrecision().matrixL().solveInPlace(m_spread);
        m_weights = m_spread.transpose() * (m_spread * moments());
    }

    void reviseNoise() {
        for (Index state = 0; state < StateCount; ++state) {
            m_noise.states[state] = revised(m_noise.states[state], m_smoothed.energy[state],
                                            m_smoothed.trace[state], stateDoubts[state]);
        }
        m_noise.white = revised(m_noise.white, m_smoothed.spikes.score.squaredNorm(),
                                m_smoothed.spikes.information.sum(), 0);
        m_noise.white =
            std::max({m_noise.white, m_assumptions.leastWhiteShare * m_noise.scatter(), leastWhite});
        m_noise.states[Level] = std::max(m_noise.states[Level], leastYearlyShare * m_noise.scatter());
    }

    void revisePriors() {
        forEachTerm([&](const Term& term, Index first, Index count) {
            if (term.belief == Belief::Free) {
                return;
            }
            auto priors = m_priors.segment(first, count);
            const double determined = count - m_spread.middleCols(first, count).squaredNorm() / priors[0];
            const double energy = m_weights.segment(first, count).squaredNorm();
            // An expected term has one imagined weight more, which keeps its variance from collapsing.
            const double imagined = imaginedShare * m_noise.scatter() / count;
            const double variance = term.belief == Belief::Expected ? (energy + imagined) / (determined + 1)
                                                                    : energy / (determined + termDoubt);
            priors.setConstant(std::clamp(variance, leastVariance, freeVariance));
        });
    }

    const std::vector<Term>& m_terms;
    Assumptions m_assumptions;
    std::span<const Index> m_stops;
    std::vector<Interval> m_intervals;
    double m_centre;
    double m_scale;
    Index m_size = 0; ///< The number of functions.
    Matrix m_series;  ///< A row for each function, and a last one for the readings.
    Vector m_priors;  ///< Each weight's prior variance.
    Noise m_noise;

    Filtered m_filtered;
    Matrix m_gram;
    Matrix m_spread;
    Vector m_weights;
    Matrix m_mixed; ///< The innovations as smooth() takes them.
    Smoothed m_smoothed;
};

} // namespace

Solution solve(std::span<const Day> days, const VectorView& readings, const std::vector<Term>& terms,
               const Assumptions& assumptions, const Progress& progress, std::span<const Index> stops) {
    Solver solver(days, readings, terms, assumptions, stops);
    // In log likelihood, which grows with the readings.
    const double settledGain = std::max(0.3, 5e-5 * static_cast<double>(days.size()));
    double likelihood = solver.condition();
    for (int round = 0; round < mostRounds; ++round) {
        progress.advance(1.0 / mostRounds);
        const int changes = solver.reviseFaults();
        solver.reviseVariances();
        const double previous = std::exchange(likelihood, solver.condition());
        if (changes == 0 && std::abs(likelihood - previous) < settledGain) {
            break;
        }
    }
    return solver.finish();
}

} // namespace plumbline::gp
