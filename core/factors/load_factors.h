#pragma once

#include "core/factors/factor_table.h"
#include "core/factors/timeline.h"

#include <array>
#include <optional>

namespace plumbline {

/// Every set holds the powers of the depth H, and θ and ln θ. They differ in their thermal factors.
enum class FactorSet {
    None,
    Hst,    ///< The annual and half-annual harmonics.
    Hstt,   ///< The harmonics, and the air temperature through one first-order filter.
    Htt,    ///< Air temperature in bands up to 30 days back.
    Htat,   ///< Air temperature in bands up to 180 days back.
    Htht,   ///< HTAT, cut at the point's temperature lag.
    Delayed ///< The harmonics, and the depth, the air temperature and their product through banks of filters.
};
EnumNames<FactorSet> namesOf(FactorSet);

/// The time constants, in days, among which HSTT chooses.
inline constexpr std::array<double, 11> hsttTimeConstants{2, 3, 5, 7, 10, 14, 20, 30, 45, 60, 90};
inline constexpr int longestLag = 180;

/// A factor set with everything that calibration has settled about it.
struct LoadPlan {
    FactorSet set = FactorSet::None;
    int depthPowers = 4;
    double baseLevel = 0;
    Day origin = 0;           ///< The day on which t = 1 and θ = 0.01.
    bool usesAir = false;     ///< Without air temperature the harmonics stand in for it.
    double timeConstant = 10; ///< Of HSTT's filter, in days.
    int lag = longestLag;     ///< Where HTHT is cut, in days.
    double meanDepth = 0;     ///< Over calibration. The Delayed set multiplies departures from the two means.
    double meanAir = 0;
    PLUMBLINE_STORED(set, depthPowers, baseLevel, origin, usesAir, timeConstant, lag, meanDepth, meanAir)

    void checkIntact() const;
};

struct Loads {
    Timeline depth; ///< Metres of water above the base, never below 0.
    Timeline air;
};

FactorTable loadFactors(const LoadPlan& plan, const Loads& loads, DayRange range);

/// Whether the set has factors made from the air temperature.
bool wantsAir(FactorSet set);
/// The end of the HTAT band that holds `lag`: where a group of points cuts its HTHT set.
int roundUpToBandEdge(int lag);

} // namespace plumbline
