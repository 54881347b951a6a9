#include "core/models/nets/settings.h"

#include "core/models/effort.h"
#include "core/models/time_scale.h"

namespace plumbline::nets {
namespace {

Parameter countOf(std::string key, Message label, Message help, int standard, int most) {
    return {std::move(key),
            std::move(label),
            std::move(help),
            static_cast<double>(standard),
            1,
            static_cast<double>(most),
            true};
}

Parameter unitCount(int standard, int searchFrom, int searchTo) {
    Parameter units =
        countOf("net.units", Message::tr("Hidden units"),
                Message::tr("More units can learn more, and take longer."), standard, mostUnits);
    units.searchFrom = searchFrom;
    units.searchTo = searchTo;
    return units;
}

Parameter learningRate(double standard, double searchFrom, double searchTo) {
    return {.key = "net.rate",
            .label = Message::tr("Learning rate"),
            .help =
                Message::tr("The size of each training step. Too high a rate makes the training diverge."),
            .standard = standard,
            .least = 1e-6,
            .most = 10,
            .searchFrom = searchFrom,
            .searchTo = searchTo,
            .spacing = Parameter::Spacing::Logarithmic};
}

Parameter epochCount(int standard) {
    return countOf("net.epochs", Message::tr("Epochs"),
                   Message::tr("The most passes over the calibration readings."), standard, 100'000);
}

Parameter patience(int standard) {
    Parameter epochs = countOf("net.patience", Message::tr("Patience"),
                               Message::tr("Training stops after this many epochs without a lower validation "
                                           "error, and keeps the best one."),
                               standard, 100'000);
    epochs.least = 0;
    epochs.canBeOff = true;
    return epochs;
}

Parameter halfLife(int standard) {
    Parameter epochs =
        countOf("net.half-life", Message::tr("Half-life of the rate"),
                Message::tr("The learning rate halves in this many epochs, so that the training settles."),
                standard, 100'000);
    epochs.least = 0;
    epochs.canBeOff = true;
    return epochs;
}

Parameter trialEpochs(int standard) {
    return countOf(
        "net.trial-epochs", Message::tr("Epochs of a trial"),
        Message::tr("The shorter training by which counts of factors and a tuner's trials are compared."),
        standard, 100'000);
}

Parameter loadScale() {
    return {
        .key = "net.load-scale",
        .label = Message::tr("Scale of the loads"),
        .help = Message::tr(
            "The standard deviation at which load factors enter; readings enter at 1. At a small one the "
            "network starts out nearly linear in the loads, and bends only where the readings demand it."),
        .standard = 0.1,
        .least = 1e-3,
        .most = 10,
        .spacing = Parameter::Spacing::Logarithmic};
}

Parameter windowLength() {
    Parameter days =
        countOf("net.window", Message::tr("Window in days"),
                Message::tr("The days of factors that one prediction reads, ending on the predicted day."), 2,
                longestWindow);
    days.searchFrom = 1;
    days.searchTo = 16;
    days.spacing = Parameter::Spacing::Logarithmic;
    return days;
}

} // namespace

std::vector<Parameter> parametersOf(std::optional<Architecture> architecture, Effort effort) {
    const Parameter batch = countOf("net.batch", Message::tr("Batch size"),
                                    Message::tr("The readings in each training step."), 32, 512);
    if (architecture == Architecture::Perceptron) {
        return {unitCount(10, 4, 20),
                learningRate(0.1, 0.01, 0.1),
                halfLife(0),
                batch,
                epochCount(byEffort(effort, 200, 1000, 1000)),
                patience(50),
                trialEpochs(byEffort(effort, 30, 80, 200)),
                timeScale()};
    }
    std::vector<Parameter> parameters{learningRate(0.005, 5e-4, 0.03),
                                      halfLife(byEffort(effort, 5, 30, 60)),
                                      windowLength(),
                                      batch,
                                      epochCount(byEffort(effort, 25, 200, 500)),
                                      patience(byEffort(effort, 8, 60, 120)),
                                      trialEpochs(byEffort(effort, 5, 25, 80)),
                                      timeScale()};
    parameters.push_back(loadScale());
    if (architecture) {
        parameters.insert(parameters.begin(), unitCount(32, 16, 50));
    }
    if (architecture == Architecture::CnnBigruAm) {
        parameters.push_back(countOf(
            "net.filters", Message::tr("Convolution filters"),
            Message::tr("The number of three-day patterns that the network looks for."), 64, mostUnits));
        parameters.push_back(countOf("net.pooling", Message::tr("Pooling in days"),
                                     Message::tr("Each pattern keeps its highest value over this many days."),
                                     1, longestWindow));
    }
    return parameters;
}

} // namespace plumbline::nets
