#include "core/models/nets/optimiser.h"

#include "core/models/nets/kernels.h"

#include <Eigen/Core>

namespace plumbline::nets {

Optimiser::Optimiser(Learner& network, Buffer weights, Descent descent, double rate)
    : m_network(network),
      m_descent(descent),
      m_rate(rate),
      m_weights(std::move(weights)),
      m_mean(m_weights.size()),
      m_square(m_weights.size()) {}

float Optimiser::step(const Batch& batch) {
    const float loss = m_network.lossGradient(m_weights, batch, m_gradient);
    const std::ptrdiff_t size = std::ssize(m_weights);
    ++m_steps;
    if (m_descent == Descent::Adam) {
        adamUpdate(
            {size, m_gradient.data(), m_mean.data(), m_square.data(), m_weights.data(), m_rate, m_steps});
    } else {
        Eigen::ArrayXf::Map(m_weights.data(), size) -=
            static_cast<float>(m_rate) * Eigen::ArrayXf::Map(m_gradient.data(), size);
    }
    return loss;
}

} // namespace plumbline::nets
