#pragma once

#include "core/factors/load_factors.h"

#include <array>

namespace plumbline {

/// Every set holds the powers of the depth H, and θ and ln θ. They differ in their thermal factors.
enum class FactorSet {
    None,
    Hst,      ///< The annual and half-annual harmonics.
    Hstt,     ///< The harmonics, and the air temperature through one first-order filter.
    Htt,      ///< Air temperature in bands up to 30 days back.
    Htat,     ///< Air temperature in bands up to 180 days back.
    Htht,     ///< HTAT, cut at the point's temperature lag.
    Delayed,  ///< The harmonics, and the depth, the air temperature and their product through banks of
              ///< filters.
    AllLoads, ///< Delayed, and the usual factors of the rain, the tailwater, thermometers and other loads.
    Classical ///< The harmonics, and means of every load over bands of days: what stepwise regression chooses
              ///< from.
};
EnumNames<FactorSet> namesOf(FactorSet);

/// The time constants, in days, among which HSTT chooses.
inline constexpr std::array<double, 11> hsttTimeConstants{2, 3, 5, 7, 10, 14, 20, 30, 45, 60, 90};
inline constexpr int longestLag = 180;

/// A set, with what calibration chooses about it.
struct FactorSetChoice {
    FactorSet set = FactorSet::None;
    int depthPowers = 4;
    double timeConstant = 10;     ///< Of HSTT's filter, in days.
    int lag = longestLag;         ///< Where HTHT is cut, in days.
    bool lagsBehindLevel = false; ///< As water in the ground does. The classical set then has means of H.
};

/// The set's terms on these loads. Without the air temperature the harmonics stand in for it.
/// A run stores the terms, so a change here changes no model that has been fitted.
std::vector<LoadTerm> termsOf(const FactorSetChoice& choice, std::span<const PlannedLoad> loads);

/// Whether the set reads the loads that act on a point, and not a fixed few.
bool readsEveryLoad(FactorSet set);
/// Whether a load of that kind can act on such a quantity.
bool actsOn(LoadKind kind, Quantity quantity);

/// Whether the set has factors made from the air temperature.
bool wantsAir(FactorSet set);
/// The end of the HTAT band that holds `lag`: where a group of points cuts its HTHT set.
int roundUpToBandEdge(int lag);

} // namespace plumbline
