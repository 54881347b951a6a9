#pragma once

#include "core/watch/neighbourhood.h"
#include "core/watch/track.h"

namespace plumbline {

/// Judges each track again with what its neighbours know.
///
/// Neighbours share much of their noise. Those whose past residuals changed most like the point's each give
/// an estimate of its residual, and their median is its shared part. A neighbour that has departed has no
/// say. And a jolt is borne out if two neighbours show it on the same day.
void compareNeighbours(Tracks& tracks, const Neighbourhood& neighbourhood);

} // namespace plumbline
