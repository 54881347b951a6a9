#include "core/models/nets/networks.h"

#include "core/base/packing.h"
#include "core/models/effort.h"
#include "core/models/nets/own_network.h"
#include "core/models/nets/settings.h"
#include "core/models/nets/training.h"
#include "core/models/nets/weights.h"
#include "core/models/sample_size.h"
#include "core/models/time_scale.h"

namespace plumbline {
namespace nets {
namespace {

/// What a kind of network is made of.
struct Design {
    std::optional<Architecture> builtIn;
    std::vector<std::string> layers; ///< If it is the user's own.

    std::unique_ptr<Learner> build(const NetworkShape& shape, int batch, Seed seed = {}) const {
        if (builtIn) {
            return std::make_unique<Network>(*builtIn, shape, batch);
        }
        return layeredNetwork(parseLayers(layers), {shape.window, shape.factors, wholeRegisters(batch)},
                              seed.value);
    }
};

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
    NetworkModel(Design design, FittedNetwork fitted)
        : m_design(std::move(design)), m_fitted(std::move(fitted)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        const auto network = m_design.build(m_fitted.shape, 2 * laneMultiple);
        const Windows windows(table, days, m_fitted.inputs, m_fitted.shape.window);
        const Buffer weights(m_fitted.weights.begin(), m_fitted.weights.end());
        return {m_fitted.outputs.undo(windows.through(*network, weights))};
    }

    Bundle save() const override { return pack(m_fitted); }

private:
    Design m_design;
    FittedNetwork m_fitted;
};

/// A count that the architecture does not have is 1.
int countIn(const Parameters& parameters, std::string_view key) {
    const auto found = parameters.find(key);
    return found == parameters.end() ? 1 : static_cast<int>(std::lround(found->second));
}

Scaling inputScaling(const Sample& sample, const Parameters& parameters) {
    Scaling scaling = Scaling::standardising(sample.inputs());
    const auto loadScale = parameters.find("net.load-scale");
    for (Index column = 0; loadScale != parameters.end() && column < scaling.size(); ++column) {
        const FactorKind kind = sample.table->factors[column].kind();
        scaling.unit[column] /=
            kind == FactorKind::Spatial || kind == FactorKind::OwnPast ? 1 : loadScale->second;
    }
    return withTimeScaled(std::move(scaling), *sample.table, parameters.at(timeScaleKey));
}

/// Each day's mean share of the attention. Pooled days split their step's share.
std::vector<double> meanAttention(Learner& network, const NetworkShape& shape, const Buffer& weights,
                                  const Windows& windows) {
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(shape.window / shape.pooling);
    windows.through(network, weights, [&](Index used) {
        const std::vector<float> shares = network.attention();
        sums += Eigen::ArrayXXf::Map(shares.data(), network.input().lanes, sums.size())
                    .topRows(used)
                    .colwise()
                    .sum()
                    .transpose()
                    .cast<double>();
    });
    std::vector<double> days(shape.window % shape.pooling);
    for (const double sum : sums) {
        days.insert(days.end(), shape.pooling, sum / static_cast<double>(windows.count() * shape.pooling));
    }
    return days;
}

class NetworkRegressor final : public Regressor {
public:
    NetworkRegressor(Design design, Effort effort) : m_design(std::move(design)), m_effort(effort) {}

    std::vector<Parameter> parameters() const override { return parametersOf(m_design.builtIn, m_effort); }
    int window(const Parameters& parameters) const override { return countIn(parameters, "net.window"); }

    SearchBudget budget() const override {
        return byEffort<SearchBudget>(m_effort, {2, 4, 3}, {4, 20, 0}, {8, 80, 0});
    }

    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        requireLearnable(sample);
        FittedNetwork fitted{shapeFor(sample, options.parameters), inputScaling(sample, options.parameters),
                             Scaling::standardising(sample.targets)};
        const Examples examples = fitted.examplesOf(sample);
        std::optional<Examples> validation;
        if (options.validation && !options.validation->days.empty()) {
            validation = fitted.examplesOf(*options.validation);
        }
        const TrainingOptions plan = trainingFor(options);
        const auto network = m_design.build(fitted.shape, plan.batch, options.seed.derive("dropout"));
        Training training = train(*network, examples, validation ? &*validation : nullptr, plan, progress);

        Fit fit{.log = std::move(training.log), .optimizerSteps = training.steps};
        if (!options.brief && !network->attention().empty()) {
            fit.log.attention = meanAttention(*network, fitted.shape, training.weights, examples.windows);
        }
        if (validation && !options.brief) {
            fit.settled["net.epochs"] = training.epochs;
        }
        fitted.weights.assign(training.weights.begin(), training.weights.end());
        fit.model = std::make_shared<NetworkModel>(m_design, std::move(fitted));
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
        requireIntact(std::ssize(fitted.weights) == weightCount(*m_design.build(shape, 1)) &&
                          (asVector(fitted.weights).array().abs() < 1e9).all(),
                      "network's weights");
        return std::make_shared<NetworkModel>(m_design, std::move(fitted));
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
        const bool isPerceptron = m_design.builtIn == Architecture::Perceptron;
        const Parameters& parameters = options.parameters;
        TrainingOptions plan{.descent = isPerceptron ? Descent::Plain : Descent::Adam,
                             .rate = parameters.at("net.rate"),
                             .halfLife = parameters.at("net.half-life"),
                             .batch = countIn(parameters, "net.batch"),
                             .epochs = countIn(parameters, "net.epochs"),
                             .patience = countIn(parameters, "net.patience"),
                             .seed = options.seed};
        if (const int brief = countIn(parameters, "net.trial-epochs"); options.brief && brief < plan.epochs) {
            // A trial passes through the same rates, only faster.
            plan.halfLife *= static_cast<double>(brief) / plan.epochs;
            plan.epochs = brief;
        }
        return plan;
    }

    Design m_design;
    Effort m_effort;
};

std::unique_ptr<Regressor> makeNetwork(Architecture architecture, const RegressorContext& context) {
    return std::make_unique<NetworkRegressor>(Design{architecture}, context.effort);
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

std::unique_ptr<Regressor> makeOwnNetwork(const RegressorContext& context) {
    return std::make_unique<nets::NetworkRegressor>(nets::Design{.layers = context.layers}, context.effort);
}

} // namespace plumbline
