#pragma once

#include "core/base/stored.h"
#include "core/models/nets/learner.h"

#include <memory>

namespace plumbline::nets {

class Attention;

enum class Architecture {
    Perceptron, ///< One sigmoid hidden layer on the predicted day's factors.
    Gru,
    Lstm,
    CnnBigruAm ///< Convolution, pooling, a bidirectional GRU and attention.
};

struct NetworkShape {
    int factors = 1;
    int window = 1;
    int units = 1;
    int filters = 1; ///< This and the pooling are the CNN's alone.
    int pooling = 1;
    PLUMBLINE_STORED(factors, window, units, filters, pooling)
};

/// A built-in network: a chain of layers whose passes are fused by hand.
class Network final : public Learner {
public:
    Network(Architecture architecture, const NetworkShape& shape, int batch);

    Extent input() const override { return m_input; }
    std::vector<WeightBlock> weightBlocks() const override;
    const Buffer& forward(const Buffer& weights, const Buffer& inputs) override;
    float lossGradient(const Buffer& weights, const Batch& batch, Buffer& gradient) override;
    std::vector<float> attention() const override;

private:
    Extent m_input;
    std::vector<std::unique_ptr<Layer>> m_layers;
    const Attention* m_attention = nullptr;
    std::vector<Buffer> m_outputs;
    Buffer m_outputGradient;
    Buffer m_inputGradient;
};

} // namespace plumbline::nets
