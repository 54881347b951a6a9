#include "core/study/ablations.h"

#include "core/base/packing.h"
#include "core/study/backtest.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_fields.h"
#include "core/study/recipe_file.h"

#include <algorithm>

namespace plumbline {
namespace {

std::vector<NamedRecipe> builtInModels(const std::vector<std::string>& names) {
    std::vector<NamedRecipe> models;
    models.reserve(names.size());
    for (const std::string& name : names) {
        models.push_back({name, builtInRecipe(name)});
    }
    return models;
}

/// Each is named by the change that makes it, as `--set` would write it.
std::vector<NamedRecipe> withEachStageOff(const Recipe& whole) {
    std::vector<NamedRecipe> models{{runNameOf(whole), whole}};
    for (const RecipeSlot& slot : recipeSlots()) {
        if (slot.off.empty() || !slot.applies(whole)) {
            continue;
        }
        // Without its regressor, a guarded model is the guard's ridge.
        const bool leavesGuard = slot.key == "regressor" && whole.isGuarded();
        const std::string off = leavesGuard ? "ridge" : slot.off;
        Recipe recipe = whole;
        setRecipeField(recipe, slot.key, off);
        if (recipe == whole ||
            (recipe.neighbours == Neighbours::None && recipe.factors == FactorSet::None && !recipe.ownPast)) {
            continue;
        }
        if (slot.stage == RecipeSlot::Stage::Inputs) {
            recipe.keep.clear();
        }
        if (recipe.regressor != whole.regressor) {
            recipe.joint = false;
            recipe.settings.clear();
            recipe.ranges.clear();
        }
        Recipe named = whole;
        named.guard = recipe.isGuarded() ? recipe.guard : Guard::None;
        models.push_back({runNameOf(named) + ", " + slot.key + "=" + off, std::move(recipe)});
    }
    return models;
}

} // namespace

EnumNames<Ablation> namesOf(Ablation /*tag*/) {
    return {{Ablation::ArchDam, "arch", Message::tr("The arch-dam paper's M0 to M13")},
            {Ablation::GravityDam, "gravity", Message::tr("The gravity-dam paper's four models")},
            {Ablation::Stages, "stages", Message::tr("Each stage of one recipe switched off")}};
}

std::vector<NamedRecipe> ablationModels(Ablation ablation, const Recipe& whole) {
    switch (ablation) {
    case Ablation::ArchDam:
        return builtInModels({"m0", "m1", "m2", "m3", "m4", "m5", "m6", "m7", "m8", "m9", "m10", "m11", "m12",
                              "m13", "m11-loads", "m12-loads", "m13-loads"});
    case Ablation::GravityDam:
        return builtInModels({"mimo-pso-lssvm", "pso-lssvm", "bpnn", "svm"});
    case Ablation::Stages:
        break;
    }
    return withEachStageOff(whole);
}

std::vector<NamedRequest> ablationRuns(const Record& record, const AblationRequest& request,
                                       std::vector<Message>& notes) {
    if (request.seeds < 1 || request.seeds > mostSeeds || request.years.value_or(1) < 1) {
        throw Error(Message::tr("An ablation takes from 1 to %1 seeds, and at least 1 year.").arg(mostSeeds));
    }
    if (request.models.size() < 2) {
        throw Error(Message::tr("This recipe has no stage to switch off. Choose one such as m0."));
    }
    for (const NamedRecipe& model : request.models) {
        model.recipe.validate();
    }
    std::vector<RunRequest> periods{request.base};
    if (request.years) {
        periods = backtestYears(record, {.base = request.base, .years = *request.years}, notes);
    }
    if (periods.empty()) {
        throw Error(notes.back());
    }
    std::vector<NamedRequest> runs;
    for (RunRequest& run : periods) {
        // Models that read other points share one test date, so the others must keep to it too.
        run.testFrom = periodsFor(record, run).test.first;
        for (int repeat = 0; repeat < request.seeds; ++repeat, ++run.seed.value) {
            for (const NamedRecipe& model : request.models) {
                run.recipe = model.recipe;
                runs.push_back({model.name, run});
            }
        }
    }
    return runs;
}

std::vector<std::vector<StoredRun>> seedRepeats(const std::vector<StoredRun>& runs) {
    std::vector<std::vector<StoredRun>> sets;
    std::map<std::string, std::size_t> setOf;
    for (const StoredRun& stored : runs) {
        const Run& run = *stored.run;
        const RunRequest& request = run.request;
        const std::string key = fingerprintOf(request.recipe, request.targets, request.protocol,
                                              request.effort, run.periods, run.dataHash);
        const auto [entry, isNew] = setOf.try_emplace(key, sets.size());
        std::vector<StoredRun>& set = isNew ? sets.emplace_back() : sets[entry->second];
        const auto seedOf = [](const StoredRun& other) { return other.run->request.seed.value; };
        if (!std::ranges::contains(set, request.seed.value, seedOf)) {
            set.push_back(stored);
        }
    }
    std::erase_if(sets, [](const std::vector<StoredRun>& set) { return set.size() < 2; });
    return sets;
}

} // namespace plumbline
