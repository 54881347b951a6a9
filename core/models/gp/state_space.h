#pragma once

#include "core/base/calendar.h"
#include "core/base/numbers.h"
#include "core/base/stored.h"

#include <span>
#include <vector>

/// What the loads leave unexplained, as a linear state-space model. It has five states:
///
///     level    a random walk, plus the integral of the rate
///     rate     a drift that forgets itself over years
///     fast, medium, slow    three Ornstein-Uhlenbeck processes
///
/// A reading is level + fast + medium + slow + white noise. This is exactly a Gaussian process in time, but
/// the Kalman filter solves it at a cost linear in the readings, however they are spaced. See Durbin and
/// Koopman, Time Series Analysis by State Space Methods, chapter 4.
namespace plumbline::gp {

enum State : Index { Level, Rate, Fast, Medium, Slow, StateCount };
using StateVector = Eigen::Matrix<double, StateCount, 1>;
using StateMatrix = Eigen::Matrix<double, StateCount, StateCount>;
/// A row of states for each of several series.
using StateRows = Eigen::Matrix<double, Eigen::Dynamic, StateCount>;

/// The days over which each state forgets itself. The level never does.
struct Memories {
    double rate = 6 * daysPerYear;
    double fast = 7;
    double medium = 50;
    double slow = 700;
    PLUMBLINE_STORED(rate, fast, medium, slow)

    void checkIntact() const;
};

/// The days that pass between two readings.
class Interval {
public:
    explicit Interval(double days, const Memories& memories = {});
    /// What precedes the first reading: the level starts at 0 and the other states are stationary.
    static Interval start();

    StateMatrix transition() const;
    /// The covariance that the interval adds. `variances` holds the random walk's for a year, the rate's in
    /// (units a year)², and those of the three stationary processes.
    StateMatrix disturbance(const StateVector& variances) const;
    /// For each state, the inner product of `weights` with the disturbance at a variance of 1.
    StateVector exposure(const StateMatrix& weights) const;

    /// How much of each state now will last through the interval, as level or as the slow process.
    StateVector carried() const;
    /// The variance of those two together at its end, given the states' covariance at its start.
    double lastingVariance(const StateMatrix& covariance, const StateVector& variances) const;

    /// Multiplies each row by the transition, or by its transpose.
    void advance(StateRows& rows) const;
    void retreat(StateRows& rows) const;

private:
    StateVector m_decay;
    StateVector m_growth;       ///< Each state's added variance.
    double m_carry = 0;         ///< The level gained from a unit rate.
    double m_carryGrowth = 0;   ///< The level's variance that the rate's disturbance adds…
    double m_carryCoupling = 0; ///< …and their covariance.
};

/// The variances of everything unexplained.
struct Noise {
    StateVector states;
    double white = 0;
    Vector spikes; ///< A further variance for each reading: 0 unless it is a spike.
    Vector steps;  ///< A further variance for the level just before each reading.
    Vector doubts; ///< A further variance for each reading, in units of scatter().

    /// The variance of a reading about the level.
    double scatter() const { return white + states.tail<3>().sum(); }
};

/// What the filter knows after some of the readings.
struct Knowledge {
    StateRows states; ///< A row for each series.
    StateMatrix covariance;
};

/// The Kalman filter of several series that share their days and their noise.
struct Filtered {
    Matrix innovations; ///< A row for each series and a column for each reading, at unit variance.
    Vector deviations;  ///< What each reading's innovations were divided by.
    std::vector<StateVector> gains;
    std::vector<Knowledge> atStops;
    Knowledge last;
};

std::vector<Interval> intervalsOf(std::span<const Day> days);
/// `stops` are increasing counts of readings, each of at least 1.
Filtered filter(std::span<const Interval> intervals, const Noise& noise, const Matrix& series,
                std::span<const Index> stops = {});

/// The evidence for some disturbances. With C the readings' covariance and x a disturbance's signature,
/// `score` is xᵀC⁻¹y and `information` is xᵀC⁻¹x.
struct Evidence {
    Vector score;
    Vector information;
};

struct Smoothed {
    Evidence spikes; ///< For each reading.
    Evidence steps;
    /// For each state's covariance K at a variance of 1: yᵀC⁻¹KC⁻¹y and the trace of C⁻¹K.
    StateVector energy = StateVector::Zero();
    StateVector trace = StateVector::Zero();
    Vector lasting; ///< The smoothed level plus the slow process, at each reading.
};

/// The disturbance smoother. The last row of `innovations` is the residual's. The rows above it are those of
/// the basis functions, scaled by the square root of their weights' posterior covariance, which integrates
/// the weights out.
Smoothed smooth(std::span<const Interval> intervals, const Noise& noise, const Filtered& filtered,
                const Matrix& innovations);

} // namespace plumbline::gp
