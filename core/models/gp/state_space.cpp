#include "core/models/gp/state_space.h"

#include "core/base/bundle.h"

#include <algorithm>
#include <cmath>

namespace plumbline::gp {
namespace {

const StateVector observed{1, 0, 1, 1, 1};
const StateVector lastingStates{1, 0, 0, 0, 1};

/// The states that a reading sums, for each row.
auto readingsOf(const StateRows& rows) {
    return rows.col(Level) + rows.col(Fast) + rows.col(Medium) + rows.col(Slow);
}

StateMatrix disturbanceAt(const Interval& interval, const Noise& noise, Index reading) {
    StateMatrix covariance = interval.disturbance(noise.states);
    covariance(Level, Level) += noise.steps[reading];
    return covariance;
}

} // namespace

void Memories::checkIntact() const {
    requireIntact(std::min({rate, fast, medium, slow}) > 0 && std::isfinite(rate + fast + medium + slow),
                  "memories");
}

Interval::Interval(double days, const Memories& memories)
    : m_decay{1, std::exp(-days / memories.rate), std::exp(-days / memories.fast),
              std::exp(-days / memories.medium), std::exp(-days / memories.slow)} {
    const double rateYears = memories.rate / daysPerYear;
    m_growth = 1 - m_decay.array().square();
    m_growth[Level] = days / daysPerYear;
    const double lost = 1 - m_decay[Rate];
    m_carry = rateYears * lost;
    m_carryCoupling = m_carry * lost;
    m_carryGrowth = rateYears * rateYears * (2 * days / memories.rate - 2 * lost - lost * lost);
}

Interval Interval::start() {
    Interval interval(0);
    interval.m_growth = StateVector{0, 1, 1, 1, 1};
    return interval;
}

StateMatrix Interval::transition() const {
    StateMatrix matrix = m_decay.asDiagonal();
    matrix(Level, Rate) = m_carry;
    return matrix;
}

StateMatrix Interval::disturbance(const StateVector& variances) const {
    StateMatrix covariance = m_growth.cwiseProduct(variances).asDiagonal();
    covariance(Level, Level) += variances[Rate] * m_carryGrowth;
    covariance(Level, Rate) = covariance(Rate, Level) = variances[Rate] * m_carryCoupling;
    return covariance;
}

StateVector Interval::exposure(const StateMatrix& weights) const {
    StateVector products = m_growth.cwiseProduct(weights.diagonal());
    products[Rate] += m_carryGrowth * weights(Level, Level) + 2 * m_carryCoupling * weights(Level, Rate);
    return products;
}

StateVector Interval::carried() const {
    return transition().transpose() * lastingStates;
}

double Interval::lastingVariance(const StateMatrix& covariance, const StateVector& variances) const {
    const StateVector kept = carried();
    return kept.dot(covariance * kept) + lastingStates.dot(disturbance(variances) * lastingStates);
}

void Interval::advance(StateRows& rows) const {
    rows.col(Level) += m_carry * rows.col(Rate);
    for (Index state = Rate; state < StateCount; ++state) {
        rows.col(state) *= m_decay[state];
    }
}

void Interval::retreat(StateRows& rows) const {
    for (Index state = Rate; state < StateCount; ++state) {
        rows.col(state) *= m_decay[state];
    }
    rows.col(Rate) += m_carry * rows.col(Level);
}

std::vector<Interval> intervalsOf(std::span<const Day> days) {
    std::vector<Interval> intervals{Interval::start()};
    for (std::size_t i = 1; i < days.size(); ++i) {
        intervals.emplace_back(days[i] - days[i - 1]);
    }
    return intervals;
}

Filtered filter(std::span<const Interval> intervals, const Noise& noise, const Matrix& series,
                std::span<const Index> stops) {
    const Index count = series.cols();
    Filtered result{series, Vector(count), std::vector<StateVector>(count)};
    StateRows& states = result.last.states = StateRows::Zero(series.rows(), StateCount);
    StateMatrix& covariance = result.last.covariance = StateMatrix::Zero();
    for (Index t = 0; t < count; ++t) {
        const StateMatrix transition = intervals[t].transition();
        covariance = transition * covariance * transition.transpose() + disturbanceAt(intervals[t], noise, t);
        const StateVector shared = covariance * observed;
        const double variance =
            observed.dot(shared) + noise.white + noise.spikes[t] + noise.doubts[t] * noise.scatter();
        const StateVector gain = shared / variance;
        covariance -= gain * shared.transpose();

        intervals[t].advance(states);
        auto innovation = result.innovations.col(t);
        innovation -= readingsOf(states);
        for (Index state = 0; state < StateCount; ++state) {
            states.col(state) += gain[state] * innovation;
        }
        result.gains[t] = gain;
        result.deviations[t] = std::sqrt(variance);
        innovation *= 1 / result.deviations[t];
        while (result.atStops.size() < stops.size() && stops[result.atStops.size()] == t + 1) {
            result.atStops.push_back(result.last);
        }
    }
    return result;
}

Smoothed smooth(std::span<const Interval> intervals, const Noise& noise, const Filtered& filtered,
                const Matrix& innovations) {
    const Index count = innovations.cols();
    const Index bases = innovations.rows() - 1;
    Smoothed result{.spikes = {Vector(count), Vector(count)}, .steps = {Vector(count), Vector(count)}};
    std::vector<StateVector> disturbances(count);
    StateRows scores = StateRows::Zero(bases + 1, StateCount); // Durbin and Koopman's r.
    StateMatrix information = StateMatrix::Zero();             // Their N.
    Vector errors(bases + 1);                                  // Their u.
    for (Index t = count - 1; t >= 0; --t) {
        const StateVector& gain = filtered.gains[t];
        const double precision = 1 / filtered.deviations[t];
        errors = precision * innovations.col(t);
        for (Index state = 0; state < StateCount; ++state) {
            errors -= gain[state] * scores.col(state);
        }
        for (const Index state : {Level, Fast, Medium, Slow}) {
            scores.col(state) += errors;
        }
        const StateVector pulled = information * gain;
        const double own = precision * precision + gain.dot(pulled);
        information += (own * observed - pulled) * observed.transpose() - observed * pulled.transpose();

        const auto ofBases = scores.topRows(bases);
        StateMatrix net = information; // Only the entries that exposure() reads.
        net.diagonal() -= ofBases.colwise().squaredNorm().transpose();
        net(Level, Rate) -= ofBases.col(Level).dot(ofBases.col(Rate));
        const StateVector score = scores.row(bases).transpose();
        result.energy += intervals[t].exposure(score * score.transpose());
        result.trace += intervals[t].exposure(net);
        result.spikes.score[t] = errors[bases];
        result.spikes.information[t] = own - errors.head(bases).squaredNorm();
        result.steps.score[t] = score[Level];
        result.steps.information[t] = net(Level, Level);
        disturbances[t] = disturbanceAt(intervals[t], noise, t) * score;

        intervals[t].retreat(scores);
        const StateMatrix transition = intervals[t].transition();
        information = transition.transpose() * information * transition;
    }

    result.lasting.resize(count);
    StateVector states = StateVector::Zero();
    for (Index t = 0; t < count; ++t) {
        states = intervals[t].transition() * states + disturbances[t];
        result.lasting[t] = states[Level] + states[Slow];
    }
    return result;
}

} // namespace plumbline::gp
