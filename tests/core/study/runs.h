#pragma once

#include "core/base/random.h"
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

/// Adds "rain", "tailwater", "concrete" and "pumping" on the days of the level, and leaves the quantity of
/// every point open, so that the recommended model reads them all. The points do not answer to them.
inline void addFurtherLoads(Record& record, Seed seed = {}) {
    Random random(seed.derive("further loads"));
    for (const auto& [name, kind] : {std::pair{"rain", LoadKind::Rain},
                                     {"tailwater", LoadKind::Tailwater},
                                     {"concrete", LoadKind::Thermometer},
                                     {"pumping", LoadKind::Other}}) {
        DailySeries daily = record.load(LoadKind::Level)->daily();
        double state = 0;
        for (double& value : daily.values) {
            state = 0.95 * state + 0.3 * random.normal();
            value = kind == LoadKind::Rain ? std::max(0.0, 10 * random.normal() - 5) : 20 + state;
        }
        record.loads.push_back(Load::of(kind, {name, {}, toSeries(daily)}));
    }
    for (Point& point : record.points) {
        point.kind.quantity = Quantity::Unstated;
    }
}

inline Run trainAfresh(const Record& record, const RunRequest& request) {
    StageCache cache;
    return train(record, request, cache, Progress{});
}

} // namespace plumbline
