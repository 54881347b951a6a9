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

Message yesOrNo(bool value) {
    return value ? Message::tr("Yes") : Message::tr("No");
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

std::vector<RecipeField> fieldsOf(const Recipe& recipe) {
    const RegressorEntry& entry = regressorNamed(recipe.regressor);
    std::vector<RecipeField> fields{{"neighbours", Message::tr("Neighbours"), labelOf(recipe.neighbours)}};
    if (!recipe.exclude.empty()) {
        fields.push_back({"exclude", Message::tr("Never a neighbour"), Message::list(recipe.exclude)});
    }
    fields.push_back({"decomposition", Message::tr("Decomposition"), labelOf(recipe.decomposition.method)});
    if (recipe.decomposition.method != Decomposition::None) {
        fields.push_back({"modes.count", Message::tr("Most modes"),
                          Message::verbatim(std::to_string(recipe.decomposition.count))});
        if (recipe.decomposition.method == Decomposition::Smvmd) {
            fields.push_back({"modes.alpha", Message::tr("Bandwidth penalty α"),
                              Message::tr("%1").arg(recipe.decomposition.alpha)});
        }
        if (recipe.neighbours != Neighbours::None) {
            fields.push_back({"decompose-neighbours", Message::tr("Neighbours decomposed"),
                              yesOrNo(recipe.decomposeNeighbours)});
        }
    }
    fields.push_back({"factors", Message::tr("Load factors"), labelOf(recipe.factors)});
    fields.push_back({"own-past", Message::tr("Own past"), yesOrNo(recipe.ownPast)});
    fields.push_back({"screening", Message::tr("Screening"), labelOf(recipe.screening)});
    for (std::size_t mode = 0; mode < recipe.keep.size(); ++mode) {
        if (!recipe.keep[mode].empty()) {
            fields.push_back({"keep." + std::to_string(mode + 1),
                              Message::tr("Factors kept for mode %1").arg(mode + 1),
                              Message::list(recipe.keep[mode])});
        }
    }
    fields.push_back({"regressor", Message::tr("Regressor"), entry.label});
    fields.push_back({"tuner", Message::tr("Tuner"), labelOf(recipe.tuner)});
    fields.push_back({"joint", Message::tr("Fitted jointly"), yesOrNo(recipe.joint)});
    for (const Parameter& parameter : entry.make({})->parameters()) {
        if (const auto setting = recipe.settings.find(parameter.key); setting != recipe.settings.end()) {
            const bool off = parameter.canBeOff && setting->second == 0;
            fields.push_back({parameter.key, parameter.label,
                              off ? Message::tr("Off") : Message::tr("%1").arg(setting->second)});
        }
    }
    return fields;
}

} // namespace plumbline
