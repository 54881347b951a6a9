#pragma once

#include "core/base/seed.h"
#include "core/models/nets/learner.h"

namespace plumbline::nets {

/// Rounded up to whole SIMD registers; the spare weights are never read.
std::ptrdiff_t weightCount(const Learner& learner);

/// Each block has its own stream of random numbers, so a network with one factor more differs in its first
/// layer alone. That keeps luck out of a count curve.
Buffer initialWeights(const Learner& learner, Seed seed);

} // namespace plumbline::nets
