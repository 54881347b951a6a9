#pragma once

#include "core/models/nets/layer.h"

#include <Eigen/Core>

namespace plumbline::nets {

/// Scores each step by tanh(wᵀh + b), takes the softmax over the steps, and returns the weighted sum of h.
/// Weights: w, then b.
class Attention final : public Layer {
public:
    explicit Attention(Extent input);

    Extent output() const override { return {1, m_in.channels, m_in.lanes}; }
    std::ptrdiff_t weightCount() const override { return m_in.channels + 1; }
    double initialBound() const override;
    void forward(const ForwardPass& pass) override;
    void backward(const ForwardPass& pass, const BackwardPass& gradients) override;

    /// The softmax of the latest forward(): a row for each lane and a column for each step.
    const Eigen::ArrayXXf& shares() const { return m_shares; }

private:
    Extent m_in;
    Eigen::ArrayXXf m_scores;
    Eigen::ArrayXXf m_shares;
};

} // namespace plumbline::nets
