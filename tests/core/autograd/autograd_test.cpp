#include "core/models/nets/network.h"
#include "core/models/nets/optimiser.h"
#include "core/models/nets/own_network.h"
#include "core/models/nets/weights.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <torch/nn/modules/activation.h>
#include <torch/nn/modules/rnn.h>
#include <torch/optim/adam.h>

namespace plumbline::nets {
namespace {

struct Case {
    Architecture architecture;
    NetworkShape shape;
    int batch;
};

/// The same network from stock parts. Its parameters are listed in the order of the fused weights.
class StockNetwork {
public:
    explicit StockNetwork(const Case& network) : m_case(network) {
        const auto [factors, window, units, filters, pooling] = network.shape;
        switch (network.architecture) {
        case Architecture::Perceptron:
            add({torch::randn({units, factors}), torch::randn({units})});
            break;
        case Architecture::Gru:
            m_gru = torch::nn::GRU(factors, units);
            add(m_gru->parameters());
            break;
        case Architecture::Lstm:
            m_lstm = torch::nn::LSTM(factors, units);
            add(m_lstm->parameters());
            break;
        case Architecture::CnnBigruAm:
            add({torch::randn({filters, 3, factors}) / 3, torch::randn({filters})});
            m_gru = torch::nn::GRU(torch::nn::GRUOptions(filters, units).bidirectional(true));
            add(m_gru->parameters());
            add({torch::randn({1, 2 * units}) / 3, torch::randn({1})});
            break;
        }
        add({torch::randn({1, network.architecture == Architecture::CnnBigruAm ? 2 * units : units}),
             torch::randn({1})});
    }

    const std::vector<torch::Tensor>& parameters() const { return m_parameters; }

    /// `inputs` is [step][sample][factor].
    torch::Tensor loss(const torch::Tensor& inputs, const torch::Tensor& targets) {
        return torch::mse_loss(torch::linear(features(inputs), fromEnd(2), fromEnd(1)).flatten(), targets);
    }

private:
    void add(const std::vector<torch::Tensor>& tensors) {
        for (const torch::Tensor& tensor : tensors) {
            m_parameters.push_back(tensor.requires_grad_());
        }
    }

    const torch::Tensor& fromEnd(std::size_t place) const {
        return m_parameters[m_parameters.size() - place];
    }

    torch::Tensor features(const torch::Tensor& inputs) {
        switch (m_case.architecture) {
        case Architecture::Perceptron:
            return torch::linear(inputs[-1], m_parameters[0], m_parameters[1]).sigmoid();
        case Architecture::Gru:
            return std::get<0>(m_gru(inputs))[-1];
        case Architecture::Lstm:
            return std::get<0>(m_lstm(inputs))[-1];
        case Architecture::CnnBigruAm:
            break;
        }
        const torch::Tensor filtered =
            torch::conv1d(inputs.permute({1, 2, 0}), m_parameters[0].transpose(1, 2), m_parameters[1], 1, 1)
                .relu();
        const torch::Tensor pooled = torch::max_pool1d(
            filtered.slice(2, m_case.shape.window % m_case.shape.pooling), m_case.shape.pooling);
        const torch::Tensor states = std::get<0>(m_gru(pooled.permute({2, 0, 1})));
        return (torch::linear(states, fromEnd(4), fromEnd(3)).tanh().softmax(0) * states).sum(0);
    }

    Case m_case;
    torch::nn::GRU m_gru{nullptr};
    torch::nn::LSTM m_lstm{nullptr};
    std::vector<torch::Tensor> m_parameters;
};

template <class Floats>
Floats flattened(const std::vector<torch::Tensor>& tensors, std::size_t size) {
    Floats values;
    for (const torch::Tensor& tensor : tensors) {
        const torch::Tensor flat = tensor.detach().contiguous();
        values.insert(values.end(), flat.data_ptr<float>(), flat.data_ptr<float>() + flat.numel());
    }
    values.resize(size);
    return values;
}

float largestDifference(const Buffer& left, const Buffer& right) {
    float largest = 0;
    for (std::size_t i = 0; i < left.size(); ++i) {
        largest = std::isnan(left[i]) ? INFINITY : std::max(largest, std::abs(left[i] - right.at(i)));
    }
    return largest;
}

class FusedNetwork : public testing::TestWithParam<Case> {
protected:
    void SetUp() override {
        torch::manual_seed(1);
        const Case& network = GetParam();
        m_stock.emplace(network);
        const torch::Tensor lanes =
            torch::randn({network.shape.window, network.shape.factors, m_network.input().lanes});
        m_inputs = lanes.slice(2, 0, network.batch).transpose(1, 2);
        m_targets = torch::randn({network.batch});
        m_batch = {flattened<Buffer>({lanes}, lanes.numel()),
                   flattened<std::vector<float>>({m_targets}, network.batch)};
    }

    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

    Buffer stockWeights() const { return flattened<Buffer>(m_stock->parameters(), weightCount(m_network)); }

    Network m_network{GetParam().architecture, GetParam().shape, GetParam().batch};
    std::optional<StockNetwork> m_stock;
    torch::Tensor m_inputs;
    torch::Tensor m_targets;
    Batch m_batch;
};

TEST_P(FusedNetwork, HasAutogradsLossAndGradientInEveryInstructionSet) {
    const torch::Tensor loss = m_stock->loss(m_inputs, m_targets);
    loss.backward();
    std::vector<torch::Tensor> gradients;
    for (const torch::Tensor& parameter : m_stock->parameters()) {
        gradients.push_back(parameter.grad());
    }
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        Buffer gradient;
        EXPECT_NEAR(m_network.lossGradient(stockWeights(), m_batch, gradient), loss.item<float>(), 1e-4);
        EXPECT_LT(largestDifference(gradient, flattened<Buffer>(gradients, weightCount(m_network))), 1e-4);
    }
}

TEST_P(FusedNetwork, TakesTheSameStepsAsStockAdam) {
    Optimiser fused(m_network, stockWeights(), Descent::Adam, 0.002);
    torch::optim::Adam adam(m_stock->parameters(), 0.002);
    for (int step = 0; step < 10; ++step) {
        adam.zero_grad();
        const torch::Tensor loss = m_stock->loss(m_inputs, m_targets);
        loss.backward();
        adam.step();
        EXPECT_NEAR(fused.step(m_batch), loss.item<float>(), 1e-3);
    }
}

INSTANTIATE_TEST_SUITE_P(Shapes, FusedNetwork,
                         testing::Values(Case{Architecture::CnnBigruAm, {7, 16, 49, 64, 1}, 32},
                                         Case{Architecture::CnnBigruAm, {3, 7, 5, 9, 3}, 37},
                                         Case{Architecture::CnnBigruAm, {1, 1, 1, 1, 1}, 1},
                                         Case{Architecture::Gru, {5, 6, 7}, 20},
                                         Case{Architecture::Lstm, {5, 6, 7}, 20},
                                         Case{Architecture::Perceptron, {5, 1, 10}, 9}));

/// A learner with random weights everywhere, and a random batch.
struct Layered {
    explicit Layered(const std::vector<std::string>& layers)
        : learner(layeredNetwork(parseLayers(layers), {5, 3, laneMultiple}, 1)) {
        torch::manual_seed(2);
        weights = torch::randn({weightCount(*learner)}) / 3;
        inputs = torch::randn({5, 3, laneMultiple});
        batch = {flattened<Buffer>({inputs}, inputs.numel()), std::vector<float>(11, 0.5F)};
    }

    Buffer buffer() const { return flattened<Buffer>({weights}, weights.numel()); }
    torch::Tensor take(torch::IntArrayRef shape) {
        const std::int64_t first = std::exchange(taken, taken + c10::multiply_integers(shape));
        return weights.slice(0, first, taken).view(shape);
    }
    torch::Tensor affine(const torch::Tensor& x, std::int64_t units) {
        const torch::Tensor matrix = take({units, x.size(-1)});
        return torch::linear(x, matrix, take({units}));
    }
    torch::Tensor normalised(const torch::Tensor& x) {
        const torch::Tensor gain = take({x.size(-1)});
        return torch::layer_norm(x, {x.size(-1)}, gain, take({x.size(-1)}));
    }

    std::unique_ptr<Learner> learner;
    torch::Tensor weights;
    torch::Tensor inputs;
    Batch batch;
    std::int64_t taken = 0;
};

TEST(OwnNetwork, HasTheGradientOfFiniteDifferencesThroughEveryLayer) {
    Layered own({"conv filters=4 width=2 dilation=2", "lstm units=3 directions=2",
                 "transformer units=4 heads=2", "gru units=3", "attention", "dense units=6"});
    Buffer gradient;
    Buffer ignored;
    own.learner->lossGradient(own.buffer(), own.batch, gradient);
    const torch::Tensor slope = torch::from_blob(gradient.data(), {own.weights.numel()});
    const torch::Tensor step = 0.01 * slope / slope.norm();
    own.weights += step;
    const float above = own.learner->lossGradient(own.buffer(), own.batch, ignored);
    own.weights -= 2 * step;
    const float below = own.learner->lossGradient(own.buffer(), own.batch, ignored);
    EXPECT_NEAR((above - below) / 0.02 / slope.norm().item<float>(), 1, 0.02);
}

TEST(OwnNetwork, EncodesAsStockMultiheadAttentionDoes) {
    Layered own({"transformer units=4 heads=2"});
    const torch::Tensor step = torch::arange(5.0);
    const torch::Tensor places =
        torch::stack({step.sin(), step.cos(), (step / 100).sin(), (step / 100).cos()}, 1);
    torch::Tensor x = own.affine(own.inputs.transpose(1, 2), 4) + places.unsqueeze(1);
    const torch::Tensor read = own.normalised(x);
    torch::nn::MultiheadAttention stock(4, 2);
    for (const torch::Tensor& parameter : stock->parameters()) {
        parameter.set_data(own.take(parameter.sizes()));
    }
    x = x + std::get<0>(stock(read, read, read));
    x = x + own.affine(own.affine(own.normalised(x), 8).relu(), 4);
    EXPECT_LT(largestDifference(own.learner->forward(own.buffer(), own.batch.inputs),
                                flattened<Buffer>({own.affine(x[-1], 1)}, laneMultiple)),
              1e-4);
}

} // namespace
} // namespace plumbline::nets
