#pragma once

#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"

namespace plumbline {

/// A request for a built-in recipe with the smallest budgets.
inline RunRequest quickRequest(std::string_view recipe, std::vector<std::string> targets = {"A"}) {
    RunRequest request{
        .recipe = builtInRecipe(recipe), .targets = std::move(targets), .effort = Effort::Quick};
    request.recipe.decomposition.count = 2;
    request.recipe.settings = {{"net.window", 4}, {"net.epochs", 2}, {"net.units", 4}};
    return request;
}

inline Run trainAfresh(const Record& record, const RunRequest& request) {
    StageCache cache;
    return train(record, request, cache, Progress{});
}

} // namespace plumbline
