#include "core/models/nets/network.h"

#include "core/models/nets/attention.h"
#include "core/models/nets/layers.h"

namespace plumbline::nets {

Network::Network(Architecture architecture, const NetworkShape& shape, int batch)
    : m_input{shape.window, shape.factors, wholeRegisters(batch)} {
    Extent extent = m_input;
    const auto add = [&](std::unique_ptr<Layer> layer) {
        extent = layer->output();
        m_outputs.emplace_back(extent.size());
        m_layers.push_back(std::move(layer));
    };
    switch (architecture) {
    case Architecture::Perceptron:
        add(dense(extent, shape.units, Activation::Sigmoid));
        break;
    case Architecture::Gru:
        add(recurrent(extent, Cell::Gru, shape.units, 1));
        break;
    case Architecture::Lstm:
        add(recurrent(extent, Cell::Lstm, shape.units, 1));
        break;
    case Architecture::CnnBigruAm:
        add(convolution(extent, shape.filters));
        if (shape.pooling > 1) {
            add(maxPooling(extent, shape.pooling));
        }
        add(recurrent(extent, Cell::Gru, shape.units, 2));
        auto attention = std::make_unique<Attention>(extent);
        m_attention = attention.get();
        add(std::move(attention));
        break;
    }
    add(dense(extent, 1, Activation::None));
}

std::vector<WeightBlock> Network::weightBlocks() const {
    std::vector<WeightBlock> blocks;
    blocks.reserve(m_layers.size());
    for (const auto& layer : m_layers) {
        blocks.push_back({layer->weightCount(), layer == m_layers.back() ? 0 : layer->initialBound()});
    }
    return blocks;
}

const Buffer& Network::forward(const Buffer& weights, const Buffer& inputs) {
    ForwardPass pass{weights.data(), inputs.data()};
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        pass.output = m_outputs[layer].data();
        m_layers[layer]->forward(pass);
        pass = {pass.weights + m_layers[layer]->weightCount(), pass.output};
    }
    return m_outputs.back();
}

float Network::lossGradient(const Buffer& weights, const Batch& batch, Buffer& gradient) {
    const Buffer& outputs = forward(weights, batch.inputs);
    const auto samples = static_cast<float>(batch.targets.size());
    float loss = 0;
    m_outputGradient.assign(outputs.size(), 0);
    for (std::size_t lane = 0; lane < batch.targets.size(); ++lane) {
        const float error = outputs[lane] - batch.targets[lane];
        loss += error * error / samples;
        m_outputGradient[lane] = 2 * error / samples;
    }

    gradient.assign(weights.size(), 0);
    std::ptrdiff_t offset = 0;
    for (const auto& layer : m_layers) {
        offset += layer->weightCount();
    }
    for (std::size_t layer = m_layers.size(); layer-- > 0;) {
        offset -= m_layers[layer]->weightCount();
        const Buffer& input = layer == 0 ? batch.inputs : m_outputs[layer - 1];
        m_inputGradient.assign(layer == 0 ? 0 : input.size(), 0);
        m_layers[layer]->backward(
            {&weights[offset], input.data(), m_outputs[layer].data()},
            {m_outputGradient.data(), &gradient[offset], layer == 0 ? nullptr : m_inputGradient.data()});
        std::swap(m_outputGradient, m_inputGradient);
    }
    return loss;
}

std::vector<float> Network::attention() const {
    if (!m_attention) {
        return {};
    }
    const auto shares = m_attention->shares().reshaped();
    return {shares.begin(), shares.end()};
}

} // namespace plumbline::nets
