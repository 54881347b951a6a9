#include "core/models/gp/blend.h"

#include "core/scoring/band.h"

#include <algorithm>
#include <cmath>

namespace plumbline::gp {
namespace {

// The variances were fitted to the very readings that the back-tests forecast, and each year brings changes
// that neither has seen. These two give real records their coverage.
constexpr double caution = 1.05;
constexpr double yearlyGrowth = 0.7;
/// However small its scatter, a point's response is not taken to hold to better than this share of itself.
constexpr double responseDoubt = 0.02;

/// Every member's forecasts from every origin, one origin after another.
struct Forecasts {
    Matrix errors; ///< A column for each member.
    std::vector<Interval> ahead;
    Vector weights; ///< The latest count most.
};

Forecasts forecastsOf(const Calibration& calibration, const std::vector<Member>& members) {
    const std::span<const Day> days = calibration.days;
    const auto rowsAfter = [&](Index origin) {
        const Index first = calibration.blocks.readingsIn(origin);
        Index end = std::ranges::upper_bound(days, days[first - 1] + backtestReach) - days.begin();
        // No model foresees a re-zeroing, so what follows one says nothing about any of them. It may have
        // come within the block before the one that shows it.
        for (const Anomaly& anomaly : members.front().anomalies) {
            if (anomaly.kind == Anomaly::Kind::Step && anomaly.reading >= origin) {
                end = std::min(end, calibration.blocks.readingsIn(std::max(origin, anomaly.reading - 1)));
            }
        }
        return std::pair{first, end - first};
    };
    Index total = 0;
    for (const Index origin : calibration.origins) {
        total += rowsAfter(origin).second;
    }
    Forecasts all{Matrix(total, std::ssize(members)), {}, Vector(total)};
    for (std::size_t k = 0; k < calibration.origins.size(); ++k) {
        const auto [first, count] = rowsAfter(calibration.origins[k]);
        const Index filled = std::ssize(all.ahead);
        // A forecast from half of the readings says little about one from all of them.
        const double seen =
            static_cast<double>(days[first - 1] - days.front()) / (days.back() - days.front());
        StateRows carried(count, StateCount);
        for (Index i = 0; i < count; ++i) {
            const Day day = days[first + i];
            carried.row(i) =
                all.ahead.emplace_back(day - calibration.blocks.days()[calibration.origins[k] - 1]).carried();
            all.weights[filled + i] = backtestWeight(days.back() - day) * seen * seen;
        }
        for (Index m = 0; m < all.errors.cols(); ++m) {
            const Estimate& estimate = members[m].atOrigins[k];
            all.errors.col(m).segment(filled, count) =
                calibration.readings.segment(first, count) -
                calibration.functions.middleRows(first, count) * estimate.weights - carried * estimate.states;
        }
    }
    return all;
}

/// By mean absolute error.
Vector sharesOf(const std::vector<Member>& members, const Forecasts& forecasts) {
    constexpr double keenness = 6; // A member that errs 12% more than another gets half its share.
    if (forecasts.ahead.empty()) {
        return Vector::Unit(std::ssize(members), 0);
    }
    // A spike that every member misses by far would make them all look alike.
    const Vector least = forecasts.errors.cwiseAbs().rowwise().minCoeff();
    const Vector common = (least.array() - 3 * quantile(least, 0.9)).max(0);
    const Eigen::ArrayXd errors =
        ((forecasts.errors.cwiseAbs().colwise() - common).transpose() * forecasts.weights)
            .cwiseMax(std::numeric_limits<double>::min());
    Vector shares = (errors.minCoeff() / errors).pow(keenness);
    for (Index m = 0; m < shares.size(); ++m) {
        shares[m] *= members[m].prior;
    }
    return shares / shares.sum();
}

/// Its spread holds each member's departure from the mean: in the weights, and then in the states.
Posterior mixture(const std::vector<Member>& members, const Vector& shares) {
    const auto mean = [&]<class Value, class Owner>(Value Owner::* field) {
        Value sum = shares[0] * (members.front().posterior.*field);
        for (Index m = 1; m < shares.size(); ++m) {
            sum += shares[m] * (members[m].posterior.*field);
        }
        return sum;
    };
    Posterior mixed{{mean(&Posterior::weights), mean(&Posterior::states)},
                    {},
                    mean(&Posterior::stateCovariance),
                    mean(&Posterior::stateVariances),
                    mean(&Posterior::whiteVariance),
                    mean(&Posterior::lasting)};
    mixed.spread.resize(shares.size(), mixed.weights.size() + StateCount);
    for (Index m = 0; m < shares.size(); ++m) {
        const Posterior& own = members[m].posterior;
        mixed.spread.row(m) << (own.weights - mixed.weights).transpose(),
            (own.states - mixed.states).transpose();
        // The constant and the level are one thing. Kept apart, they would be large and cancel.
        mixed.spread(m, 0) += std::exchange(mixed.spread(m, mixed.weights.size() + Level), 0);
        mixed.spread.row(m) *= std::sqrt(shares[m]);
    }
    return mixed;
}

/// What to multiply the mixture's standard deviation by.
double wideningOf(const Posterior& mixed, const Vector& shares, const Forecasts& forecasts) {
    if (forecasts.ahead.empty()) {
        return 2; // Too few readings to test, and so to trust.
    }
    Vector errors = forecasts.errors * shares;
    const Vector disagreement = (forecasts.errors.colwise() - errors).cwiseAbs2() * shares;
    for (Index i = 0; i < errors.size(); ++i) {
        errors[i] /=
            std::sqrt(mixed.passingVariance() + disagreement[i] +
                      forecasts.ahead[i].lastingVariance(mixed.stateCovariance, mixed.stateVariances));
    }
    // A few years of forecasts are about as good a guide as the model's own variance, so the two meet
    // halfway.
    constexpr double calmest = 0.25;
    return std::sqrt(std::max(calmest, typicalError(errors, forecasts.weights)));
}

/// Where no temperature is read, the weather is part of the error, and a year holds only about two
/// independent spells of it. This is near Student's t for that many, over the normal quantile.
double forUnseenWeather(const Calibration& calibration) {
    const double years = (calibration.days.back() - calibration.days.front()) / daysPerYear;
    return calibration.design.readsTemperature ? 1 : 1 + 1 / std::max(3.0, years);
}

/// The weights of the loads' parts together, as a departure from their mean.
Vector responseWeights(const Calibration& calibration, Vector weights) {
    weights.head(std::ranges::count(calibration.design.basis.kinds(), FactorKind::Ageing)).setZero();
    weights[0] = -(calibration.functions * weights).mean();
    return weights;
}

/// Members that agree may yet all be wrong about a level that none has seen. There the slope of the
/// hydrostatic part is taken to be known to a quarter of its mean.
std::optional<Extrapolation> extrapolationOf(const Calibration& calibration, const Vector& weights) {
    std::optional<Extrapolation> beyond = calibration.design.depthsSeen;
    if (beyond) {
        const std::vector<FactorKind> kinds = calibration.design.basis.kinds();
        const Vector own = Vector::NullaryExpr(
            weights.size(), [&](Index k) { return kinds[k] == FactorKind::Hydrostatic ? weights[k] : 0; });
        const Vector part = calibration.functions * own;
        beyond->deviation = (part.maxCoeff() - part.minCoeff()) / (beyond->highest - beyond->lowest) / 4;
    }
    return beyond;
}

} // namespace

Forecaster blend(const Calibration& calibration, const std::vector<Member>& members) {
    const Forecasts forecasts = forecastsOf(calibration, members);
    const Vector shares = sharesOf(members, forecasts);
    Posterior mixed = mixture(members, shares);
    const double withinBlocks =
        calibration.blocks.varianceWithin(calibration.readings - calibration.functions * mixed.weights);
    mixed.whiteVariance += withinBlocks;
    const double widening = caution * forUnseenWeather(calibration) * wideningOf(mixed, shares, forecasts);
    const double square = widening * widening;

    Matrix spread(mixed.spread.rows() + 1, mixed.spread.cols());
    spread << widening * mixed.spread,
        responseDoubt * responseWeights(calibration, mixed.weights).transpose(),
        StateVector::Zero().transpose();

    const auto toDigits = [deviation = std::sqrt(mixed.passingVariance())](const Vector& values, int digits) {
        return PackedColumn::rounded(values, PackedColumn::placesFor(deviation, digits));
    };
    const Basis& basis = calibration.design.basis;
    const std::vector<Day>& days = calibration.blocks.days();
    // The level holds the constant, which keeps the weights small and so short to store.
    const double constant = std::exchange(mixed.weights[0], 0);
    return {.basis = basis,
            .weights = toDigits(mixed.weights, 4),
            .days = PackedColumn::exact(Eigen::VectorXi::Map(days.data(), std::ssize(days)).cast<double>()),
            .lasting = toDigits(mixed.lasting.array() + constant, 2),
            .lastAgeing = calibration.functions.bottomRows<1>().head(
                std::ranges::count(basis.kinds(), FactorKind::Ageing)),
            .lastStates = mixed.states + constant * StateVector::Unit(Level),
            .lastCovariance = square * mixed.stateCovariance,
            .stateVariances = square * mixed.stateVariances,
            // The scatter from day to day is well known, and needs no widening.
            .whiteVariance = square * (mixed.whiteVariance - withinBlocks) + withinBlocks,
            .spread = toDigits(spread.reshaped(), 2),
            .extrapolation = extrapolationOf(calibration, mixed.weights),
            .growth = yearlyGrowth};
}

} // namespace plumbline::gp
