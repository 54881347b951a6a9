#pragma once

#include "core/models/nets/learner.h"

namespace plumbline::nets {

enum class Descent { Plain, Adam };

/// A network's weights, improved one batch at a time. The network outlives it.
class Optimiser {
public:
    Optimiser(Learner& network, Buffer weights, Descent descent, double rate);

    /// Returns the batch's mean squared error before the step.
    float step(const Batch& batch);

    void scaleRate(double factor) { m_rate *= factor; }

    const Buffer& weights() const { return m_weights; }
    std::ptrdiff_t steps() const { return m_steps; }

private:
    Learner& m_network;
    Descent m_descent;
    double m_rate;
    std::ptrdiff_t m_steps = 0;
    Buffer m_weights;
    Buffer m_gradient;
    Buffer m_mean;
    Buffer m_square;
};

} // namespace plumbline::nets
