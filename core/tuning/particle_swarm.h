#pragma once

#include "core/tuning/search.h"

namespace plumbline {

/// Particle swarm optimisation, as in the gravity-dam paper's equations 13 to 15.
///
/// Each particle moves by v ← 0.8 v + 2 r₁ (own best − x) + 2 r₂ (swarm's best − x), with r uniform for each
/// coordinate. One time in five, one of its coordinates is then redrawn. These constants diverge unless the
/// speed is limited, and the paper gives no limit: ours is 0.2 of the range.
SearchResult particleSwarm(const CostFunction& cost, const SearchOptions& options, const Progress& progress);

} // namespace plumbline
