#pragma once

#include "core/tuning/search.h"

namespace plumbline {

/// Northern goshawk optimisation. In each generation every agent x makes two trials and keeps the better:
///
/// 1. With another agent p as prey, r uniform and I either 1 or 2: x + r (p − I x) if p is better than x,
///    and x + r (x − p) if not.
/// 2. A local step of up to 0.02 in each coordinate, shrinking to nothing as the budget is spent.
///
/// The arch-dam paper uses an improved form but does not give it. Ours starts from a tent map and its
/// opposites, adds the local step where the original multiplies by it (which pulls towards the origin), and
/// ends each generation with a Cauchy jump from the best point.
SearchResult northernGoshawk(const CostFunction& cost, const SearchOptions& options,
                             const Progress& progress);

} // namespace plumbline
