#include "core/models/nets/own_network.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <boost/config.hpp>

#include <cmath>
#include <functional>
#include <mutex>

namespace plumbline::nets {
namespace {

using at::Tensor;
using Tensors = std::vector<Tensor>;

template <class Floats>
Tensor viewOf(const Floats& values) {
    return at::from_blob(const_cast<float*>(values.data()), {static_cast<std::int64_t>(values.size())});
}

/// The sinusoids that tell a transformer each step's place, as [step][1][unit].
Tensor positions(std::int64_t steps, std::int64_t units) {
    const Tensor unit = at::arange(units, at::kFloat);
    const Tensor odd = unit.remainder(2);
    const Tensor angles =
        at::arange(steps, at::kFloat).unsqueeze(1) / at::pow(10'000.0, (unit - odd) / units);
    return at::where(odd > 0, angles.cos(), angles.sin()).unsqueeze(1);
}

/// Activations are [step][sample][channel].
class LayeredNetwork final : public Learner {
public:
    LayeredNetwork(const std::vector<LayerSpec>& layers, Extent input, std::uint64_t seed)
        : m_input(input), m_channels(input.channels), m_random(at::detail::createCPUGenerator(seed)) {
        for (const LayerSpec& layer : layers) {
            m_stages.push_back(stageFor(layer));
        }
        m_stages.emplace_back(
            [output = affine(m_channels, 1, 0)](const Tensor& x) { return output(x[-1]).flatten(); });
    }

    Extent input() const override { return m_input; }
    std::vector<WeightBlock> weightBlocks() const override { return m_blocks; }

    const Buffer& forward(const Buffer& weights, const Buffer& inputs) override {
        const Tensor outputs = run(weights, inputs, false).contiguous();
        m_outputs.assign(outputs.data_ptr<float>(), outputs.data_ptr<float>() + outputs.numel());
        return m_outputs;
    }

    float lossGradient(const Buffer& weights, const Batch& batch, Buffer& gradient) override {
        const Tensor targets = viewOf(batch.targets);
        const Tensor loss =
            at::mse_loss(run(weights, batch.inputs, true).slice(0, 0, targets.numel()), targets);
        loss.backward();
        gradient.assign(weights.size(), 0);
        float* next = gradient.data();
        for (const Tensor& block : m_weights) {
            next = std::copy_n(block.grad().contiguous().data_ptr<float>(), block.numel(), next);
        }
        return loss.item<float>();
    }

    std::vector<float> attention() const override {
        if (!m_shares.defined()) {
            return {};
        }
        const Tensor shares = m_shares.detach().contiguous();
        return {shares.data_ptr<float>(), shares.data_ptr<float>() + shares.numel()};
    }

private:
    using Stage = std::function<Tensor(const Tensor&)>;

    Tensor run(const Buffer& weights, const Buffer& inputs, bool training) {
        m_training = training;
        m_shares.reset();
        m_weights.clear();
        auto* next = const_cast<float*>(weights.data());
        for (const std::vector<std::int64_t>& shape : m_shapes) {
            next += m_weights.emplace_back(at::from_blob(next, shape).requires_grad_(training)).numel();
        }
        Tensor x = viewOf(inputs).view({m_input.steps, m_input.channels, m_input.lanes}).transpose(1, 2);
        for (const Stage& stage : m_stages) {
            x = stage(x);
        }
        return x;
    }

    /// Claims the next weights of the array, and returns their place in m_weights.
    std::size_t claim(std::vector<std::int64_t> shape, double bound, double centre = 0) {
        m_blocks.push_back({c10::multiply_integers(shape), bound, centre});
        m_shapes.push_back(std::move(shape));
        return m_shapes.size() - 1;
    }

    Stage affine(std::int64_t from, std::int64_t to, double scale = 1) {
        const double bound = scale / std::sqrt(from);
        const std::size_t matrix = claim({to, from}, bound);
        const std::size_t bias = claim({to}, bound);
        return [this, matrix, bias](const Tensor& x) {
            return at::linear(x, m_weights[matrix], m_weights[bias]);
        };
    }

    Stage normalisation(std::int64_t units) {
        const std::size_t gain = claim({units}, 0, 1);
        const std::size_t bias = claim({units}, 0);
        return [this, units, gain, bias](const Tensor& x) {
            return at::layer_norm(x, {units}, m_weights[gain], m_weights[bias]);
        };
    }

    Stage stageFor(const LayerSpec& layer) {
        switch (layer.kind) {
        case LayerSpec::Kind::Convolution:
            return convolution(layer);
        case LayerSpec::Kind::Gru:
        case LayerSpec::Kind::Lstm:
            return recurrent(layer);
        case LayerSpec::Kind::Attention:
            return attentionPooling();
        case LayerSpec::Kind::Transformer:
            return transformerEncoder(layer);
        case LayerSpec::Kind::Dense:
            return [sum = affine(std::exchange(m_channels, layer.units), layer.units)](const Tensor& x) {
                return sum(x).relu();
            };
        case LayerSpec::Kind::Dropout:
            break;
        }
        return [this, kept = 1 - layer.rate](const Tensor& x) {
            return m_training ? x * at::empty(x.sizes()).bernoulli_(kept, m_random) / kept : x;
        };
    }

    /// Padded on the left alone, so that the last step reads as far back as the layer reaches.
    Stage convolution(const LayerSpec& layer) {
        const double bound = 1 / std::sqrt(m_channels * layer.width);
        const std::size_t taps = claim({layer.units, m_channels, layer.width}, bound);
        const std::size_t bias = claim({layer.units}, bound);
        m_channels = layer.units;
        return [this, layer, taps, bias](const Tensor& x) {
            const Tensor padded = at::constant_pad_nd(x.permute({1, 2, 0}),
                                                      {std::int64_t{layer.width - 1} * layer.dilation, 0});
            return at::conv1d(padded, m_weights[taps], m_weights[bias], 1, at::IntArrayRef{0}, layer.dilation)
                .relu()
                .permute({2, 0, 1});
        };
    }

    Stage recurrent(const LayerSpec& layer) {
        const bool isLstm = layer.kind == LayerSpec::Kind::Lstm;
        const std::int64_t gates = std::int64_t{isLstm ? 4 : 3} * layer.units;
        const double bound = 1 / std::sqrt(layer.units);
        const std::size_t first = m_shapes.size();
        for (int direction = 0; direction < layer.directions; ++direction) {
            claim({gates, m_channels}, bound);
            claim({gates, layer.units}, bound);
            claim({gates}, bound);
            claim({gates}, bound);
        }
        m_channels = std::int64_t{layer.units} * layer.directions;
        return [this, layer, isLstm, first, count = m_shapes.size() - first](const Tensor& x) {
            const at::TensorList weights = at::TensorList(m_weights).slice(first, count);
            const Tensor zero = at::zeros({layer.directions, x.size(1), layer.units});
            const bool both = layer.directions == 2;
            return isLstm
                       ? std::get<0>(at::lstm(x, {zero, zero}, weights, true, 1, 0, m_training, both, false))
                       : std::get<0>(at::gru(x, zero, weights, true, 1, 0, m_training, both, false));
        };
    }

    Stage attentionPooling() {
        return [this, score = affine(m_channels, 1)](const Tensor& x) {
            const Tensor shares = score(x).tanh().softmax(0);
            if (!m_shares.defined()) {
                m_shares = shares;
            }
            return (shares * x).sum(0, true);
        };
    }

    /// A projection to the layer's units with the steps' positions, then self-attention and a feed-forward
    /// part of twice the width, each normalised first and added to what it read.
    Stage transformerEncoder(const LayerSpec& layer) {
        const std::int64_t units = layer.units;
        const Stage project = affine(std::exchange(m_channels, units), units);
        const Stage beforeAttention = normalisation(units);
        const Stage queriesKeysValues = affine(units, 3 * units);
        const Stage mix = affine(units, units);
        const Stage beforeFeeding = normalisation(units);
        const Stage widen = affine(units, 2 * units);
        const Stage narrow = affine(2 * units, units);
        return [=, heads = layer.heads](const Tensor& input) {
            const std::int64_t steps = input.size(0);
            const std::int64_t size = units / heads;
            Tensor x = project(input) + positions(steps, units);
            Tensors parts = queriesKeysValues(beforeAttention(x)).chunk(3, 2);
            for (Tensor& part : parts) {
                part = part.reshape({steps, -1, size}).transpose(0, 1);
            }
            const Tensor shares = (parts[0].bmm(parts[1].transpose(1, 2)) / std::sqrt(size)).softmax(2);
            x = x + mix(shares.bmm(parts[2]).transpose(0, 1).reshape({steps, -1, units}));
            return x + narrow(widen(beforeFeeding(x)).relu());
        };
    }

    Extent m_input;
    std::int64_t m_channels; ///< Of the latest stage, while they are being added.
    at::Generator m_random;
    std::vector<Stage> m_stages;
    std::vector<WeightBlock> m_blocks;
    std::vector<std::vector<std::int64_t>> m_shapes;

    Tensors m_weights; ///< Views of the array in the latest pass.
    Tensor m_shares;   ///< Of the first attention layer.
    bool m_training = false;
    Buffer m_outputs;
};

} // namespace

extern "C" BOOST_SYMBOL_EXPORT Learner* plumblineLayeredNetwork(const std::vector<LayerSpec>& layers,
                                                                Extent input, std::uint64_t seed) {
    static std::once_flag serial;
    std::call_once(serial, [] { at::set_num_threads(1); });
    return new LayeredNetwork(layers, input, seed);
}

} // namespace plumbline::nets
