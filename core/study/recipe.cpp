#include "core/study/recipe.h"

#include "core/models/nets/layer_list.h"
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

void requireSearchable(const Parameter& parameter, SearchRange range) {
    for (const double end : {range.from, range.to}) {
        requireWithin(parameter.key, end, parameter.least, parameter.most, parameter.whole);
    }
    if (range.from >= range.to) {
        throw Error(Message::tr("The range of \"%1\" must run from a lower value to a higher one.")
                        .arg(parameter.key));
    }
}

} // namespace

EnumNames<Neighbours> namesOf(Neighbours /*tag*/) {
    return {{Neighbours::None, "none", Message::tr("None")},
            {Neighbours::Zone, "zone", Message::tr("Its zone")},
            {Neighbours::All, "all", Message::tr("All points")},
            {Neighbours::Named, "named", Message::tr("Named points")}};
}

EnumNames<Screening> namesOf(Screening /*tag*/) {
    return {{Screening::None, "none", Message::tr("None")},
            {Screening::Mrmr, "mrmr", Message::tr("mRMR")},
            {Screening::Relieff, "relieff", Message::tr("ReliefF")}};
}

EnumNames<Guard> namesOf(Guard /*tag*/) {
    return {{Guard::None, "none", Message::tr("None")}, {Guard::Ridge, "ridge", Message::tr("Ridge")}};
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

bool Recipe::isGuarded() const {
    return guard != Guard::None && !regressorNamed(regressor).extrapolates;
}

bool Recipe::extrapolates() const {
    return guard != Guard::None || regressorNamed(regressor).extrapolates;
}

bool Recipe::isImported() const {
    return regressor == importedRegressor;
}

std::unique_ptr<Regressor> Recipe::makeRegressor(Effort effort) const {
    return regressorNamed(regressor).make({.effort = effort, .guarded = isGuarded(), .layers = layers});
}

std::vector<Parameter> Recipe::searched(Effort effort, Protocol protocol) const {
    std::vector<Parameter> open;
    for (Parameter& parameter : makeRegressor(effort)->parameters()) {
        std::optional<SearchRange> range =
            protocol == Protocol::Published ? parameter.papersRange : std::nullopt;
        if (const auto own = ranges.find(parameter.key); own != ranges.end()) {
            range = own->second;
        }
        if (range) {
            parameter.searchFrom = range->from;
            parameter.searchTo = range->to;
        }
        if (tuner != Tuner::None && parameter.isTunable() && !settings.contains(parameter.key)) {
            open.push_back(std::move(parameter));
        }
    }
    return open;
}

void Recipe::validate() const {
    const RegressorEntry& entry = regressorNamed(regressor);
    const auto model = entry.make({});
    if (isImported()) {
        throw Error(Message::tr("This run holds another tool's predictions, so it cannot be trained here."));
    }
    if (neighbours == Neighbours::Named && named.empty()) {
        throw Error(Message::tr(
            "The recipe's neighbours are named points, but it names none. List them under \"named\"."));
    }
    if (regressor == ownNetworkRegressor) {
        nets::parseLayers(layers);
    }
    if (factors == FactorSet::None && terms.empty() && neighbours == Neighbours::None && !ownPast) {
        throw Error(Message::tr("The recipe has nothing to predict from. Give it load factors, neighbours or "
                                "the point's own past."));
    }
    if (regressor == "structured-gp" && !terms.empty()) {
        throw Error(Message::tr(
            "The Gaussian process builds its own terms. Remove yours, or choose another regressor."));
    }
    requireWithin("terms", static_cast<double>(terms.size()), 0, 100, true);
    if (joint && !model->fitsJointly()) {
        throw Error(Message::tr("%1 fits one point at a time. Switch \"joint\" off, or choose LSSVM.")
                        .arg(entry.label));
    }
    requireWithin("modes.count", decomposition.count, 1, mostModes, true);
    requireWithin("modes.alpha", decomposition.alpha, 1, largestAlpha, false);
    requireWithin("lag", lag.value_or(0), 0, longestLag, true);
    for (const Parameter& parameter : model->parameters()) {
        if (const auto range = ranges.find(parameter.key); range != ranges.end()) {
            requireSearchable(parameter, range->second);
        }
        const auto setting = settings.find(parameter.key);
        if (setting != settings.end() && (setting->second != 0 || !parameter.canBeOff)) {
            requireWithin(parameter.key, setting->second, parameter.least, parameter.most, parameter.whole);
        }
    }
}

} // namespace plumbline
