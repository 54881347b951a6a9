#include "core/study/recipe.h"

#include "core/models/registry.h"
#include "core/modes/limits.h"

#include <cmath>

namespace plumbline {
namespace {

void requireWithin(const std::string& key, double value, double least, double most, bool whole) {
    if (value >= least && value <= most && (!whole || value == std::floor(value))) {
        return;
    }
    const Message rule = whole ? Message::tr("The recipe's \"%1\" must be a whole number from %2 to %3.")
                               : Message::tr("The recipe's \"%1\" must be a number from %2 to %3.");
    throw Error(rule.arg(key).arg(least).arg(most));
}

} // namespace

EnumNames<Neighbours> namesOf(Neighbours /*tag*/) {
    return {{Neighbours::None, "none", Message::tr("None")},
            {Neighbours::Zone, "zone", Message::tr("Its zone")},
            {Neighbours::All, "all", Message::tr("All points")}};
}

EnumNames<Screening> namesOf(Screening /*tag*/) {
    return {{Screening::None, "none", Message::tr("None")},
            {Screening::Mrmr, "mrmr", Message::tr("mRMR")},
            {Screening::Relieff, "relieff", Message::tr("ReliefF")}};
}

EnumNames<Tuner> namesOf(Tuner /*tag*/) {
    return {{Tuner::None, "none", Message::tr("None")},
            {Tuner::Pso, "pso", Message::tr("Swarm (PSO)")},
            {Tuner::Ngo, "ngo", Message::tr("Goshawk (NGO)")}};
}

EnumNames<Task> namesOf(Task /*tag*/) {
    return {{Task::Loads, "loads", Message::tr("Prediction from loads")},
            {Task::CrossCheck, "cross-check", Message::tr("Cross-check from neighbours")},
            {Task::Forecast, "forecast", Message::tr("Forecast from own past")}};
}

Task Recipe::task() const {
    if (ownPast) {
        return Task::Forecast;
    }
    return neighbours == Neighbours::None ? Task::Loads : Task::CrossCheck;
}

void Recipe::validate() const {
    const RegressorEntry& entry = regressorNamed(regressor);
    const auto model = entry.make({});
    if (factors == FactorSet::None && neighbours == Neighbours::None && !ownPast) {
        throw Error(Message::tr("The recipe has nothing to predict from. Give it load factors, neighbours or "
                                "the point's own past."));
    }
    if (joint && !model->fitsJointly()) {
        throw Error(Message::tr("%1 fits one point at a time. Switch \"joint\" off, or choose LSSVM.")
                        .arg(entry.label));
    }
    requireWithin("modes.count", decomposition.count, 1, mostModes, true);
    requireWithin("modes.alpha", decomposition.alpha, 1, largestAlpha, false);
    for (const Parameter& parameter : model->parameters()) {
        const auto setting = settings.find(parameter.key);
        if (setting != settings.end() && (setting->second != 0 || !parameter.canBeOff)) {
            requireWithin(parameter.key, setting->second, parameter.least, parameter.most, parameter.whole);
        }
    }
}

} // namespace plumbline
