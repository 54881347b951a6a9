#pragma once

#include "core/models/gp/state_space.h"

namespace plumbline::gp {

/// A reading that stands alone, or a lasting change of level just before a reading.
struct Anomaly {
    enum class Kind { Spike, Step };

    Kind kind = Kind::Spike;
    Index reading = 0;
    double size = 0;
};

enum class Steps { Sought, Ignored };

/// Gives a variance of its own to each spike and step that stands far out of the noise, so that it bends
/// nothing else, and takes it from those that no longer do. Returns how many were added or removed.
///
/// One fault also raises the statistics of the readings near it. So a call adds only the spikes that beat
/// their surroundings, and the one strongest step.
int reviseAnomalies(const Smoothed& smoothed, Steps sought, Noise& noise);

/// The spikes and steps that `noise` allows for, in order of time, with their estimated sizes.
std::vector<Anomaly> anomaliesOf(const Smoothed& smoothed, const Noise& noise);

} // namespace plumbline::gp
