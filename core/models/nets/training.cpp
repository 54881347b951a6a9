#include "core/models/nets/training.h"

#include "core/base/random.h"
#include "core/models/nets/weights.h"

#include <numeric>

namespace plumbline::nets {
namespace {

/// The targets have a variance of 1, so this is a hundred times worse than predicting their mean.
constexpr double divergedLoss = 100;

/// The share by which an epoch must lower the validation loss to count as better.
constexpr double leastGain = 0.005;

struct Epoch {
    Buffer meanWeights;
    double loss = 0;
};

Epoch runEpoch(Optimiser& optimiser, Extent input, const Examples& examples, std::span<const Index> order,
               std::size_t batchSize, const Progress& progress) {
    Epoch epoch{Buffer(optimiser.weights().size())};
    auto mean = Eigen::ArrayXf::Map(epoch.meanWeights.data(), std::ssize(epoch.meanWeights));
    Batch batch;
    for (std::size_t first = 0; first < order.size(); first += batchSize) {
        progress.throwIfCancelled();
        const auto chosen = order.subspan(first, std::min(batchSize, order.size() - first));
        examples.windows.gather(chosen, input, batch.inputs);
        batch.targets.clear();
        for (const Index example : chosen) {
            batch.targets.push_back(static_cast<float>(examples.targets[example]));
        }
        const float share = static_cast<float>(chosen.size()) / static_cast<float>(order.size());
        epoch.loss += share * optimiser.step(batch);
        mean += share * Eigen::ArrayXf::Map(optimiser.weights().data(), mean.size());
    }
    if (!mean.allFinite()) {
        epoch.loss = missing;
    }
    return epoch;
}

} // namespace

Training train(Learner& network, const Examples& examples, const Examples* validation,
               const TrainingOptions& options, const Progress& progress) {
    Optimiser optimiser(network, initialWeights(network, options.seed.derive("weights")), options.descent,
                        options.rate);
    Random random(options.seed.derive("batches"));
    std::vector<Index> order(examples.windows.count());
    std::iota(order.begin(), order.end(), 0);
    const bool stopsEarly = validation != nullptr && options.patience > 0;

    Training training;
    std::vector<double>& validationLoss = training.log.validationLoss;
    for (int number = 1; number <= options.epochs; ++number) {
        random.shuffle(order);
        Epoch epoch = runEpoch(optimiser, network.input(), examples, order, options.batch, progress);
        if (std::isnan(epoch.loss) || epoch.loss > divergedLoss) {
            throw Error(Message::tr("The network's training diverged in epoch %1. Lower the learning rate "
                                    "(net.rate) from %2.")
                            .arg(number)
                            .arg(options.rate));
        }
        optimiser.scaleRate(options.halfLife > 0 ? std::exp2(-1 / options.halfLife) : 1);
        training.log.trainingLoss.push_back(epoch.loss);
        progress.plot(Curve::TrainingLoss, number, epoch.loss);
        if (validation) {
            const Vector predicted = validation->windows.through(network, epoch.meanWeights);
            validationLoss.push_back((predicted - validation->targets).array().square().mean());
            progress.plot(Curve::ValidationLoss, number, validationLoss.back());
        }
        progress.advance(1.0 / options.epochs);
        if (!stopsEarly || number == 1 ||
            validationLoss.back() < (1 - leastGain) * validationLoss[training.epochs - 1]) {
            training.weights = std::move(epoch.meanWeights);
            training.epochs = number;
        } else if (number - training.epochs >= options.patience) {
            break;
        }
    }
    training.log.stoppedAtCap =
        stopsEarly && training.epochs > options.epochs - std::max(1, options.patience / 4);
    training.steps = optimiser.steps();
    return training;
}

} // namespace plumbline::nets
