#include "core/models/nets/settings.h"

#include "core/models/effort.h"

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

} // namespace

std::vector<Parameter> parametersOf(Architecture architecture, Effort effort) {
    const Parameter batch = countOf("net.batch", Message::tr("Batch size"),
                                    Message::tr("The readings in each training step."), 32, 512);
    if (architecture == Architecture::Perceptron) {
        return {unitCount(10, 4, 20), learningRate(0.1, 0.01, 0.1), batch,
                epochCount(byEffort(effort, 200, 1000, 1000)), patience(50)};
    }
    std::vector<Parameter> parameters{
        unitCount(32, 16, 50),
        learningRate(0.002, 3e-4, 0.01),
        countOf("net.window", Message::tr("Window in days"),
                Message::tr("The days of factors that one prediction reads, ending on the predicted day."),
                16, longestWindow),
        batch,
        epochCount(byEffort(effort, 15, 60, 200)),
        patience(byEffort(effort, 4, 8, 20))};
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
