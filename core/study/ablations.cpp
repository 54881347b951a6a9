#include "core/study/ablations.h"

#include "core/base/packing.h"
#include "core/study/recipe_fields.h"
#include "core/study/recipe_file.h"

#include <algorithm>

namespace plumbline {
namespace {

std::vector<NamedRequest> withRecipes(const RunRequest& base, const std::vector<std::string>& names) {
    std::vector<NamedRequest> runs;
    for (const std::string& name : names) {
        runs.push_back({name, base});
        runs.back().request.recipe = builtInRecipe(name);
    }
    return runs;
}

/// Each is named by the change that makes it, as `--set` would write it.
std::vector<NamedRequest> withEachStageOff(const NamedRequest& base) {
    std::vector<NamedRequest> runs;
    for (const RecipeSlot& slot : recipeSlots()) {
        if (slot.off.empty()) {
            continue;
        }
        NamedRequest run{base.name + ", " + slot.key + "=" + slot.off, base.request};
        Recipe& recipe = run.request.recipe;
        setRecipeField(recipe, slot.key, slot.off);
        if (recipe == base.request.recipe ||
            (recipe.neighbours == Neighbours::None && recipe.factors == FactorSet::None && !recipe.ownPast)) {
            continue;
        }
        if (slot.stage == RecipeSlot::Stage::Inputs) {
            recipe.keep.clear();
        }
        if (recipe.regressor != base.request.recipe.regressor) {
            recipe.joint = false;
            recipe.settings.clear();
        }
        runs.push_back(std::move(run));
    }
    return runs;
}

std::vector<NamedRequest> runsOfOneSeed(Ablation ablation, const NamedRequest& base) {
    switch (ablation) {
    case Ablation::ArchDam:
        return withRecipes(base.request, {"m0", "m1", "m2", "m3", "m4", "m5", "m6", "m7", "m8", "m9", "m10",
                                          "m11", "m12", "m13"});
    case Ablation::GravityDam:
        return withRecipes(base.request, {"svm", "bpnn", "pso-lssvm", "mimo-pso-lssvm"});
    case Ablation::Stages:
        break;
    }
    return withEachStageOff(base);
}

} // namespace

std::vector<NamedRequest> ablationRuns(Ablation ablation, const NamedRequest& base, int seeds) {
    std::vector<NamedRequest> runs;
    NamedRequest seeded = base;
    for (int repeat = 0; repeat < seeds; ++repeat, ++seeded.request.seed.value) {
        if (ablation == Ablation::Stages && repeat > 0) {
            runs.push_back(seeded);
        }
        std::ranges::move(runsOfOneSeed(ablation, seeded), std::back_inserter(runs));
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
        if (std::ranges::count(set, request.seed.value, seedOf) == 0) {
            set.push_back(stored);
        }
    }
    std::erase_if(sets, [](const std::vector<StoredRun>& set) { return set.size() < 2; });
    return sets;
}

} // namespace plumbline
