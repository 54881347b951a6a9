#pragma once

#include <cstddef>

/// The networks. This header, learner.h and layer_list.h are also read as C++17, by the libtorch module.
namespace plumbline::nets {

/// Batches are padded to a multiple of this, the number of floats in the widest SIMD register.
inline constexpr int laneMultiple = 16;

template <class Integer>
Integer wholeRegisters(Integer count) {
    return (count + laneMultiple - 1) / laneMultiple * laneMultiple;
}

/// The shape of a batch of activations, stored as [step][channel][lane] with one sample in each lane.
///
/// With the samples innermost, every operation fills whole SIMD registers for any number of units, no weight
/// is padded or transposed, and a sample's result does not depend on the others in its batch.
struct Extent {
    int steps = 1;
    int channels = 1;
    int lanes = laneMultiple;

    std::ptrdiff_t stepSize() const { return std::ptrdiff_t{channels} * lanes; }
    std::ptrdiff_t size() const { return steps * stepSize(); }
};

struct ForwardPass {
    const float* weights = nullptr;
    const float* input = nullptr;
    float* output = nullptr;
};

/// The gradients of the weights and of the input start at zero, and the layer adds to them.
struct BackwardPass {
    const float* outputGradient = nullptr;
    float* weightGradient = nullptr;
    float* inputGradient = nullptr; ///< Null if it is not wanted.
};

/// One stage of a network, with its forward and backward passes fused by hand.
class Layer {
public:
    virtual ~Layer() = default;

    virtual Extent output() const = 0;
    virtual std::ptrdiff_t weightCount() const = 0;
    /// Weights start uniform within ± this bound, as in PyTorch.
    virtual double initialBound() const = 0;

    virtual void forward(const ForwardPass& pass) = 0;
    /// May follow each forward() once, as it overwrites what that has kept.
    virtual void backward(const ForwardPass& pass, const BackwardPass& gradients) = 0;
};

} // namespace plumbline::nets
