#pragma once

#include "core/models/nets/buffer.h"
#include "core/models/nets/layer.h"

namespace plumbline::nets {

/// Windows of factors in a network's input layout, and a target for each of the first lanes.
struct Batch {
    Buffer inputs;
    std::vector<float> targets;
};

/// Consecutive weights that start uniform within `centre` ± `bound`.
struct WeightBlock {
    std::ptrdiff_t count = 0;
    double bound = 0;
    double centre = 0;
};

/// What training needs of a network that ends in one linear output. It has room for one batch, and serves one
/// thread at a time. Its weights live outside it, in one array.
class Learner {
public:
    virtual ~Learner() = default;

    virtual Extent input() const = 0;
    /// In the order of the array. The output layer starts at zero, so an untrained network adds nothing to
    /// the mean of its target.
    virtual std::vector<WeightBlock> weightBlocks() const = 0;
    /// One output for each lane, valid until the next call.
    virtual const Buffer& forward(const Buffer& weights, const Buffer& inputs) = 0;
    /// Returns the batch's mean squared error, and writes its gradient with respect to the weights.
    virtual float lossGradient(const Buffer& weights, const Batch& batch, Buffer& gradient) = 0;
    /// Each lane's share of attention for each step of the latest forward(), as [step][lane]; empty if the
    /// network has no attention.
    virtual std::vector<float> attention() const = 0;
};

} // namespace plumbline::nets
