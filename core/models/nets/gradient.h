#pragma once

#include "core/models/nets/network.h"

namespace plumbline::nets {

/// Windows of factors in a network's input layout, and a target for each of the first lanes.
struct Batch {
    Buffer inputs;
    std::vector<float> targets;
};

/// Returns a batch's mean squared error, and writes its gradient with respect to the weights.
using LossGradient = float(const Network& network, const Buffer& weights, const Batch& batch,
                           Buffer& gradient);

/// The function as libtorch's autograd computes it, with each layer as one fused operation.
///
/// Linking libtorch would add half a second to every start, so it lives in a module that is loaded on first
/// use, from beside the program or from the installed library folder. Throws Error if that fails.
/// Predicting with stored weights does not need it.
LossGradient& torchLossGradient();

} // namespace plumbline::nets
