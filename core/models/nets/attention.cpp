#include "core/models/nets/attention.h"

#include "core/models/nets/kernels.h"

#include <cmath>

namespace plumbline::nets {
namespace {

using Lanes = Eigen::Array<float, laneMultiple, 1>;

/// Calls `work(lane, offset)` for each block of lanes in each channel of one step.
template <class Work>
void forEachBlock(const Extent& extent, Work work) {
    for (int lane = 0; lane < extent.lanes; lane += laneMultiple) {
        for (std::ptrdiff_t offset = lane; offset < extent.stepSize(); offset += extent.lanes) {
            work(lane, offset);
        }
    }
}

} // namespace

Attention::Attention(Extent input)
    : m_in(input), m_scores(input.lanes, input.steps), m_shares(input.lanes, input.steps) {}

double Attention::initialBound() const {
    return 1 / std::sqrt(m_in.channels);
}

void Attention::forward(const ForwardPass& pass) {
    const Block<const float> scorer{pass.weights, 1, m_in.channels, m_in.channels};
    for (int step = 0; step < m_in.steps; ++step) {
        affine(scorer, pass.weights + m_in.channels, pass.input + step * m_in.stepSize(), &m_scores(0, step),
               m_in.lanes);
    }
    m_scores = m_scores.tanh();
    m_shares = m_scores.exp();
    m_shares.colwise() /= m_shares.rowwise().sum().eval();
    forEachBlock(m_in, [&](int lane, std::ptrdiff_t offset) {
        Lanes sum = Lanes::Zero();
        for (int step = 0; step < m_in.steps; ++step) {
            sum +=
                Lanes::Map(&m_shares(lane, step)) * Lanes::Map(pass.input + step * m_in.stepSize() + offset);
        }
        Lanes::Map(pass.output + offset) = sum;
    });
}

void Attention::backward(const ForwardPass& pass, const BackwardPass& gradients) {
    Eigen::ArrayXXf dScores = Eigen::ArrayXXf::Zero(m_in.lanes, m_in.steps);
    for (int step = 0; step < m_in.steps; ++step) {
        forEachBlock(m_in, [&](int lane, std::ptrdiff_t offset) {
            Lanes::Map(&dScores(lane, step)) += Lanes::Map(gradients.outputGradient + offset) *
                                                Lanes::Map(pass.input + step * m_in.stepSize() + offset);
        });
    }
    dScores.colwise() -= (dScores * m_shares).rowwise().sum().eval();
    dScores *= m_shares * (1 - m_scores.square());

    const Sequence dy{dScores.data(), m_in.lanes};
    addOuter({gradients.weightGradient, 1, m_in.channels, m_in.channels}, dy, {pass.input, m_in.stepSize()},
             m_in.steps, m_in.lanes);
    addRowSums(gradients.weightGradient + m_in.channels, 1, dy, m_in.steps, m_in.lanes);
    for (int step = 0; gradients.inputGradient && step < m_in.steps; ++step) {
        float* dx = gradients.inputGradient + step * m_in.stepSize();
        forEachBlock(m_in, [&](int lane, std::ptrdiff_t offset) {
            Lanes::Map(dx + offset) +=
                Lanes::Map(&m_shares(lane, step)) * Lanes::Map(gradients.outputGradient + offset);
        });
        addTransposed({pass.weights, 1, m_in.channels, m_in.channels}, &dScores(0, step), dx, m_in.lanes);
    }
}

} // namespace plumbline::nets
