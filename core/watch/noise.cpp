#include "core/watch/noise.h"

#include "core/record/series.h"
#include "core/watch/fault_tests.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace plumbline {
namespace {

/// A share of a normal variable's absolute values, and the value that they lie below.
struct NormalQuantile {
    double share = 0;
    double value = 0;
};
constexpr NormalQuantile fiftyPercent{0.5, 0.6745};
constexpr NormalQuantile ninetyPercent{0.9, 1.645};
constexpr NormalQuantile ninetyEightPercent{0.98, 2.326};

double scaleAt(const std::vector<double>& sizes, NormalQuantile normal) {
    return sizes.empty() ? 0 : quantile(asVector(sizes), normal.share) / normal.value;
}

/// The mean square, with the wildest values clipped.
double steadyVariance(const std::vector<double>& sizes) {
    constexpr double clippedAt = 3;
    const double limit = clippedAt * scaleAt(sizes, ninetyPercent);
    return std::pow(rootMeanSquare(limit > 0 ? Vector(asVector(sizes).cwiseMin(limit)) : asVector(sizes)), 2);
}

/// The past in stretches, cut where it jumps so far that a fault must have caused it. One such step would
/// spoil a year of long lags.
std::vector<ResidualsView> stretchesOf(ResidualsView residuals, double faultyJump) {
    std::vector<ResidualsView> stretches;
    for (auto first = residuals.begin(); first != residuals.end();) {
        const auto last =
            std::adjacent_find(first, residuals.end(), [&](const Residual& one, const Residual& next) {
                return std::abs(next.value - one.value) > faultyJump;
            });
        const auto end = last == residuals.end() ? last : last + 1;
        stretches.emplace_back(std::exchange(first, end), end);
    }
    return stretches;
}

double faultyJumpIn(const PastResiduals& past) {
    constexpr double timesUsual = 25;
    std::vector<double> jumps;
    for (const Residuals* part : {&past.fitted, &past.heldOut}) {
        for (std::size_t t = 1; t < part->size(); ++t) {
            jumps.push_back(std::abs((*part)[t].value - (*part)[t - 1].value));
        }
    }
    const double usual = std::max(past.resolution, scaleAt(jumps, ninetyPercent));
    return usual > 0 ? timesUsual * usual : std::numeric_limits<double>::infinity();
}

/// The sizes of the changes over about `lag` days.
std::vector<double> changesOver(const std::vector<ResidualsView>& stretches, int lag) {
    std::vector<double> sizes;
    for (const ResidualsView residuals : stretches) {
        auto later = residuals.begin();
        for (const Residual& earlier : residuals) {
            const auto misses = [&](const Residual& other) {
                return std::abs(other.day - earlier.day - lag);
            };
            while (later + 1 != residuals.end() && misses(later[1]) <= misses(*later)) {
                ++later;
            }
            if (2 * misses(*later) <= lag) {
                sizes.push_back(std::abs(later->value - earlier.value));
            }
        }
    }
    return sizes;
}

/// Half the variance of a change, by its lag in days.
struct Variogram {
    std::vector<double> lags;
    std::vector<double> values;
};

int usualIntervalOf(ResidualsView residuals) {
    constexpr std::size_t recent = 50;
    DailySeries read;
    std::ranges::transform(residuals.last(std::min(recent, residuals.size())), std::back_inserter(read.days),
                           &Residual::day);
    read.values.resize(read.days.size());
    return read.usualInterval();
}

Variogram variogramOf(const PastResiduals& past, double least) {
    constexpr int longestLag = 360;
    constexpr std::size_t fewestChanges = 8;
    const int interval = usualIntervalOf(past.heldOut.size() > 1 ? past.heldOut : past.fitted);
    const double faultyJump = faultyJumpIn(past);
    const std::vector<ResidualsView> fittedStretches = stretchesOf(past.fitted, faultyJump);
    const std::vector<ResidualsView> heldOutStretches = stretchesOf(past.heldOut, faultyJump);
    Variogram variogram;
    for (int lag = interval; lag <= std::max(longestLag, 4 * interval); lag *= 2) {
        const std::vector<double> heldOut = changesOver(heldOutStretches, lag);
        std::vector<double> all = changesOver(fittedStretches, lag);
        all.insert(all.end(), heldOut.begin(), heldOut.end());
        if (all.size() >= fewestChanges) {
            // Held-out changes are the honest ones, but few.
            const double variance = std::midpoint(
                steadyVariance(all), steadyVariance(heldOut.size() >= fewestChanges ? heldOut : all));
            variogram.lags.push_back(lag);
            variogram.values.push_back(std::max(least, variance / 2));
        }
    }
    return variogram;
}

/// Least squares on the relative errors, for each memory in turn.
Noise matchedTo(const Variogram& variogram) {
    constexpr int longestMemory = 128;
    constexpr int sweeps = 100;
    const auto lags = asVector(variogram.lags).array();
    const auto values = asVector(variogram.values).array();
    // No reading is exact, and no level is fixed for ever.
    const Eigen::Vector3d least{0.05 * values[0], 0, 0.01 * values.maxCoeff() / daysPerYear};
    Noise best;
    double leastError = std::numeric_limits<double>::infinity();
    for (int memory = 2; memory <= longestMemory; memory *= 2) {
        Matrix shapes(lags.size(), 3);
        shapes << 1 / values, (1 - (-lags / memory).exp()) / values, lags / 2 / values;
        const Eigen::Matrix3d gram = shapes.transpose() * shapes;
        const Eigen::Vector3d sums = shapes.colwise().sum();
        Eigen::Vector3d parts = least;
        for (int i = 0; i < 3 * sweeps; ++i) {
            const int k = i % 3;
            parts[k] = std::max(least[k], parts[k] + (sums[k] - gram.row(k).dot(parts)) / gram(k, k));
        }
        if (const double error = ((shapes * parts).array() - 1).square().sum(); error < leastError) {
            leastError = error;
            best = {parts[0], parts[1], static_cast<double>(memory), parts[2]};
        }
    }
    best.deviation = std::sqrt(values.maxCoeff());
    return best;
}

void measureShape(const PastResiduals& past, Noise& noise) {
    constexpr double leastCore = 0.2;
    std::vector<double> scores;
    for (const Residuals* part : {&past.fitted, &past.heldOut}) {
        FaultTests filter(noise, {.from = latestDay});
        for (const Residual& residual : *part) {
            const Innovation innovation = filter.observe(residual);
            if (&residual != part->data()) {
                scores.push_back(std::abs(innovation.value / innovation.deviation));
            }
        }
    }
    noise.core = scores.empty() ? 1 : std::clamp(scaleAt(scores, fiftyPercent), leastCore, 1.0);
    noise.tail = std::max(1.0, scaleAt(scores, ninetyEightPercent));
}

} // namespace

Noise fitNoise(const PastResiduals& past) {
    constexpr double finestDeviation = 1e-6;
    const double least = std::pow(std::max(finestDeviation, past.resolution / 2), 2);
    Variogram variogram = variogramOf(past, least);
    if (variogram.lags.empty()) {
        const Residuals& any = past.heldOut.empty() ? past.fitted : past.heldOut;
        variogram = {{1}, {std::max(least, any.empty() ? 0 : std::pow(any.back().deviation, 2))}};
    }
    Noise noise = matchedTo(variogram);
    measureShape(past, noise);
    return noise;
}

} // namespace plumbline
