#pragma once

#include "core/watch/track.h"

namespace plumbline {

struct FollowedPoint {
    const FrozenModel* model;
    Track* track;
};

/// Takes out of the residuals what a stuck gauge may have put there, and judges them again.
///
/// A gauge that repeats itself may be stuck, or the reservoir may stand still. The dam tells which: a wrong
/// load moves every point off its model, each in proportion to its response to that load. So the gauge is
/// taken to be only as wrong as most of the responsive points bear out, and any further movement is the
/// dam's.
void allowForStuckGauges(std::span<const FollowedPoint> points, const Record& record,
                         const LoadStates& loads);

} // namespace plumbline
