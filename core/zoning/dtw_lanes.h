#pragma once

#include "core/zoning/dtw.h"

namespace plumbline {

/// The kernel of squaredDtw(), on the calling thread and in the widest vectors that the processor has.
void warpInLanes(std::span<const SeriesPair> pairs, std::optional<Index> band, std::span<double> squares);

} // namespace plumbline
