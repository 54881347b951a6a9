#include "core/models/nets/optimiser.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>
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

    Buffer stockWeights() const { return flattened<Buffer>(m_stock->parameters(), m_network.weightCount()); }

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
        EXPECT_NEAR(torchLossGradient()(m_network, stockWeights(), m_batch, gradient), loss.item<float>(),
                    1e-4);
        EXPECT_LT(largestDifference(gradient, flattened<Buffer>(gradients, m_network.weightCount())), 1e-4);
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

} // namespace
} // namespace plumbline::nets
