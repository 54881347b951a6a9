#pragma once

#include "core/base/random.h"
#include "core/study/recipe_file.h"
#include "core/study/run.h"

namespace plumbline {

struct MadeUpRun {
    std::string recipe = "hst";
    Protocol protocol = Protocol::Causal;
    Seed seed;
    std::vector<std::string> points{"A"};
    DayRange test{100, 199};
    double gain = 1; ///< A prediction is gain × reading − bias + noise.
    double bias = 0;
    double noise = 0;
};

/// A run with known errors and no model. Its readings are 10 sin(2π day / 50), and its band is ± 1.
inline StoredRun madeUpRun(const std::string& id, const MadeUpRun& options) {
    Run run{.request = {.recipe = builtInRecipe(options.recipe),
                        .targets = options.points,
                        .protocol = options.protocol,
                        .seed = options.seed},
            .periods = {{0, 79}, {80, options.test.first - 1}, options.test}};
    Random random(options.seed.derive(id));
    for (const std::string& point : options.points) {
        Predictions all;
        for (Day day = 0; day <= options.test.last; ++day) {
            all.days.push_back(day);
        }
        all.measured = all.predicted = Vector(std::ssize(all.days));
        for (const Day day : all.days) {
            all.measured[day] = 10 * std::sin(2 * std::numbers::pi * day / 50);
            all.predicted[day] =
                options.gain * all.measured[day] - options.bias + options.noise * random.normal();
        }
        all.lower = all.predicted.array() - 1;
        all.upper = all.predicted.array() + 1;
        const Predictions test = all.within(options.test);
        run.points.push_back({.point = point,
                              .packed = PackedPredictions::of(all, {}),
                              .test = score(test.measured, test.predicted)});
    }
    return {id, options.recipe, {}, run};
}

} // namespace plumbline
