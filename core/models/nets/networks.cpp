#include "core/models/nets/networks.h"

#include "core/base/packing.h"
#include "core/models/effort.h"
#include "core/models/guard.h"
#include "core/models/nets/attention.h"
#include "core/models/nets/settings.h"
#include "core/models/nets/training.h"
#include "core/models/sample_size.h"

namespace plumbline {
namespace nets {
namespace {

struct FittedNetwork {
    NetworkShape shape;
    Scaling inputs;
    Scaling outputs;
    std::vector<double> weights;
    PLUMBLINE_STORED(shape, inputs, outputs, weights)

    Examples examplesOf(const Sample& sample) const {
        return {Windows(*sample.table, sample.days, inputs, shape.window), outputs.apply(sample.targets)};
    }
};

class NetworkModel final : public Model {
public:
    NetworkModel(Architecture architecture, FittedNetwork fitted)
        : m_architecture(architecture), m_fitted(std::move(fitted)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        Network network(m_architecture, m_fitted.shape, 2 * laneMultiple);
        const Windows windows(table, days, m_fitted.inputs, m_fitted.shape.window);
        const Buffer weights(m_fitted.weights.begin(), m_fitted.weights.end());
        return {m_fitted.outputs.undo(windows.through(network, weights))};
    }

    Bundle save() const override { return pack(m_fitted); }

private:
    Architecture m_architecture;
    FittedNetwork m_fitted;
};

/// A count that the architecture does not have is 1.
int countIn(const Parameters& parameters, std::string_view key) {
    const auto found = parameters.find(key);
    return found == parameters.end() ? 1 : static_cast<int>(std::lround(found->second));
}

/// Each day's mean share of the attention. Pooled days split their step's share.
std::vector<double> meanAttention(Network& network, const NetworkShape& shape, const Buffer& weights,
                                  const Windows& windows) {
    const Eigen::ArrayXXf& shares = network.attention()->shares();
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(shares.cols());
    windows.through(network, weights, [&](Index used) {
        sums += shares.topRows(used).colwise().sum().transpose().cast<double>();
    });
    std::vector<double> days(shape.window % shape.pooling);
    for (const double sum : sums) {
        days.insert(days.end(), shape.pooling, sum / static_cast<double>(windows.count() * shape.pooling));
    }
    return days;
}

class NetworkRegressor final : public Regressor {
public:
    NetworkRegressor(Architecture architecture, Effort effort)
        : m_architecture(architecture), m_effort(effort) {}

    std::vector<Parameter> parameters() const override { return parametersOf(m_architecture, m_effort); }
    int window(const Parameters& parameters) const override { return countIn(parameters, "net.window"); }

    SearchBudget budget() const override {
        return byEffort<SearchBudget>(m_effort, {2, 4, 3}, {4, 20, 6}, {8, 80, 0});
    }

    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        requireLearnable(sample);
        FittedNetwork fitted{shapeFor(sample, options.parameters), Scaling::standardising(sample.inputs()),
                             Scaling::standardising(sample.targets)};
        const Examples examples = fitted.examplesOf(sample);
        std::optional<Examples> validation;
        if (options.validation && !options.validation->days.empty()) {
            validation = fitted.examplesOf(*options.validation);
        }
        const TrainingOptions plan = trainingFor(options);
        Network network(m_architecture, fitted.shape, plan.batch);
        Training training = train(network, examples, validation ? &*validation : nullptr, plan, progress);

        Fit fit{.log = std::move(training.log), .optimizerSteps = training.steps};
        if (network.attention() && !options.brief) {
            fit.log.attention = meanAttention(network, fitted.shape, training.weights, examples.windows);
        }
        if (validation && !options.brief) {
            fit.settled["net.epochs"] = training.epochs;
        }
        fitted.weights.assign(training.weights.begin(), training.weights.end());
        fit.model = std::make_shared<NetworkModel>(m_architecture, std::move(fitted));
        return fit;
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        auto fitted = unpack<FittedNetwork>(saved);
        const NetworkShape& shape = fitted.shape;
        const auto within = [](int count, int most) { return count >= 1 && count <= most; };
        requireIntact(shape.factors == factors && fitted.inputs.size() == factors && targets == 1 &&
                          fitted.outputs.size() == 1 && within(shape.window, longestWindow) &&
                          within(shape.pooling, shape.window) && within(shape.units, mostUnits) &&
                          within(shape.filters, mostUnits),
                      "network's shape");
        requireIntact(std::ssize(fitted.weights) == Network(m_architecture, shape, 1).weightCount() &&
                          (asVector(fitted.weights).array().abs() < 1e9).all(),
                      "network's weights");
        return std::make_shared<NetworkModel>(m_architecture, std::move(fitted));
    }

private:
    NetworkShape shapeFor(const Sample& sample, const Parameters& parameters) const {
        const NetworkShape shape{static_cast<int>(sample.table->factors.size()), window(parameters),
                                 countIn(parameters, "net.units"), countIn(parameters, "net.filters"),
                                 countIn(parameters, "net.pooling")};
        if (const int span = sample.days.back() - sample.days.front() + 1; span < shape.window) {
            throw Error(
                Message::tr("The readings to learn from span %1 days, which is shorter than the "
                            "network's window of %2. Lengthen the calibration period or lower net.window.")
                    .arg(span)
                    .arg(shape.window));
        }
        if (shape.pooling > shape.window) {
            throw Error(Message::tr("The network cannot pool %1 days of a window of %2. Lower net.pooling.")
                            .arg(shape.pooling)
                            .arg(shape.window));
        }
        return shape;
    }

    TrainingOptions trainingFor(const FitOptions& options) const {
        const bool isPerceptron = m_architecture == Architecture::Perceptron;
        TrainingOptions plan{
            isPerceptron ? Descent::Plain : Descent::Adam, options.parameters.at("net.rate"),
            countIn(options.parameters, "net.batch"),      countIn(options.parameters, "net.epochs"),
            countIn(options.parameters, "net.patience"),   options.seed};
        if (options.brief) {
            plan.epochs = std::min(plan.epochs, byEffort(m_effort, 3, 8, 20) * (isPerceptron ? 10 : 1));
        }
        return plan;
    }

    Architecture m_architecture;
    Effort m_effort;
};

std::unique_ptr<Regressor> makeNetwork(Architecture architecture, const RegressorContext& context) {
    return guarded(std::make_unique<NetworkRegressor>(architecture, context.effort), context);
}

} // namespace
} // namespace nets

std::unique_ptr<Regressor> makeBpnn(const RegressorContext& context) {
    return nets::makeNetwork(nets::Architecture::Perceptron, context);
}

std::unique_ptr<Regressor> makeCnnBigruAm(const RegressorContext& context) {
    return nets::makeNetwork(nets::Architecture::CnnBigruAm, context);
}

std::unique_ptr<Regressor> makeGru(const RegressorContext& context) {
    return nets::makeNetwork(nets::Architecture::Gru, context);
}

std::unique_ptr<Regressor> makeLstm(const RegressorContext& context) {
    return nets::makeNetwork(nets::Architecture::Lstm, context);
}

} // namespace plumbline
