#include "core/models/nets/network.h"

#include "core/base/random.h"
#include "core/models/nets/attention.h"
#include "core/models/nets/layers.h"

namespace plumbline::nets {
namespace {

template <class Integer>
Integer wholeRegisters(Integer count) {
    return (count + laneMultiple - 1) / laneMultiple * laneMultiple;
}

} // namespace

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

std::ptrdiff_t Network::weightCount() const {
    std::ptrdiff_t count = 0;
    for (const auto& layer : m_layers) {
        count += layer->weightCount();
    }
    return wholeRegisters(count);
}

Buffer Network::initialWeights(Seed seed) const {
    Random random(seed);
    Buffer weights;
    for (std::size_t layer = 0; layer + 1 < m_layers.size(); ++layer) {
        const double bound = m_layers[layer]->initialBound();
        std::generate_n(std::back_inserter(weights), m_layers[layer]->weightCount(),
                        [&] { return static_cast<float>(random.uniform(-bound, bound)); });
    }
    weights.resize(weightCount());
    return weights;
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

} // namespace plumbline::nets
