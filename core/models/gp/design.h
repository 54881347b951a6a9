#pragma once

#include "core/models/gp/basis.h"
#include "core/models/gp/posterior.h"

namespace plumbline::gp {

/// What a term is there for. Each member of the blend takes some of these.
enum class Purpose {
    Basic,      ///< The constant, creep that dies away, the depth, the season and the temperatures.
    Detail,     ///< Delays, interactions, a smooth function of the depth, and the other loads.
    Powers,     ///< H² to H⁴, which carry the curvature on beyond the levels that were seen.
    Thresholds, ///< Smooth functions of the level and the rain of the last weeks.
    Drift       ///< θ and ln θ.
};

/// The terms that the physics of a dam suggests for the factors at hand.
struct Design {
    Basis basis;
    std::vector<Purpose> purposes; ///< For each of its terms.
    std::vector<Belief> beliefs;
    bool readsTemperature = false;
    std::optional<Extrapolation> depthsSeen; ///< Nothing if the depth is no factor, or never changed.

    /// Scales the factors by their values on these days.
    static Design of(const FactorTable& table, std::span<const Day> days);
};

} // namespace plumbline::gp
