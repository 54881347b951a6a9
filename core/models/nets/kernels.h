#pragma once

#include <cstddef>

/// The networks' inner loops, in the widest SIMD that the processor has.
/// An array of activations is rows of `lanes` floats, and every size is a multiple of laneMultiple.
namespace plumbline::nets {

/// A block of a row-major matrix of weights.
template <class Float>
struct Block {
    Float* data = nullptr;
    int rows = 0;
    int columns = 0;
    int stride = 0;
};

/// y = W·x + bias.
void affine(const Block<const float>& weights, const float* bias, const float* x, float* y, int lanes);
/// dx += Wᵀ·dy.
void addTransposed(const Block<const float>& weights, const float* dy, float* dx, int lanes);

/// Activations at consecutive steps, `stride` floats apart.
struct Sequence {
    const float* data = nullptr;
    std::ptrdiff_t stride = 0;
};

/// dW += dy·xᵀ, summed over the steps and lanes.
void addOuter(const Block<float>& gradient, Sequence dy, Sequence x, int steps, int lanes);
/// Adds each of dy's rows, summed over the steps and lanes, to one bias's gradient.
void addRowSums(float* gradient, int rows, Sequence dy, int steps, int lanes);

/// One step of a recurrent cell, with its gates in PyTorch's order. Each gate is `size` floats.
struct CellStep {
    std::ptrdiff_t size = 0;
    float* fromInput = nullptr; ///< The gates' sums over the input. Backward leaves their gradients here.
    float* fromState = nullptr; ///< Likewise over the previous state.
    const float* previousState = nullptr;
    float* state = nullptr;
    const float* previousMemory = nullptr; ///< The LSTM's alone.
    float* memory = nullptr;
};

/// `state` and `memory` come from the following step, and are replaced by what passes straight to the one
/// before.
struct CellGradients {
    const float* output = nullptr;
    float* state = nullptr;
    float* memory = nullptr;
};

void gruForward(const CellStep& step);
void gruBackward(const CellStep& step, const CellGradients& gradients);
void lstmForward(const CellStep& step);
void lstmBackward(const CellStep& step, const CellGradients& gradients);

struct AdamStep {
    std::ptrdiff_t size = 0;
    const float* gradient = nullptr;
    float* mean = nullptr; ///< Running averages of the gradient and of its square.
    float* square = nullptr;
    float* weights = nullptr;
    double rate = 0;
    std::ptrdiff_t number = 1; ///< Counts from 1.
};

/// With PyTorch's defaults: β₁ = 0.9, β₂ = 0.999 and ε = 1e-8.
void adamUpdate(const AdamStep& step);

} // namespace plumbline::nets
