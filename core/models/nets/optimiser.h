#pragma once

#include "core/models/nets/gradient.h"

namespace plumbline::nets {

enum class Descent { Plain, Adam };

/// A network's weights, improved one batch at a time. The network outlives it.
class Optimiser {
public:
    Optimiser(const Network& network, Buffer weights, Descent descent, double rate);

    /// Returns the batch's mean squared error before the step.
    float step(const Batch& batch);

    const Buffer& weights() const { return m_weights; }
    std::ptrdiff_t steps() const { return m_steps; }

private:
    LossGradient& m_lossGradient = torchLossGradient();
    const Network& m_network;
    Descent m_descent;
    double m_rate;
    std::ptrdiff_t m_steps = 0;
    Buffer m_weights;
    Buffer m_gradient;
    Buffer m_mean;
    Buffer m_square;
};

} // namespace plumbline::nets
