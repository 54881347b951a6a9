#include "core/factors/factor_sets.h"
#include "core/models/registry.h"
#include "core/study/examples.h"
#include "core/tuning/particle_swarm.h"
#include "tests/bench/row.h"

#include <numeric>

namespace plumbline {
namespace {

/// The HTAT factors and three points of the gravity example, on days counted from its first reading.
Sample gravitySample(int skipped, int count) {
    const Record record = exampleRecord(DamType::Gravity);
    const DayRange span = *record.span();
    LoadPlan plan{span.first, {{.kind = LoadKind::Level, .base = record.baseLevel}, {.kind = LoadKind::Air}}};
    plan.terms = termsOf({FactorSet::Htat, 3}, plan.loads);
    Sample sample{loadFactors(plan, plan.timelines(record, latestDay), span), std::vector<Day>(count),
                  exampleReadings(DamType::Gravity, 3).middleRows(skipped, count)};
    std::iota(sample.days.begin(), sample.days.end(), span.first + skipped);
    return sample;
}

/// The validation RMSE of the exact fit that the swarm leads to, in the paper's box.
Matrix tunedError(const Sample& training, const Sample& validation) {
    const auto regressor = regressorNamed("lssvm").make({});
    const std::vector<std::string> keys{"lssvm.penalty", "lssvm.coupling", "lssvm.width"};
    const auto parametersAt = [&](const Vector& position) {
        Parameters parameters{{"time-scale", 1}};
        for (Index i = 0; i < position.size(); ++i) {
            parameters[keys[i]] = 0.01 * std::pow(1500, position[i]);
        }
        return parameters;
    };
    std::vector<Parameter> all = regressor->parameters();
    for (Parameter& parameter : all) {
        parameter.searchFrom = 0.01;
        parameter.searchTo = 15;
    }
    const Progress progress;
    const auto objective = regressor->prepare(training, validation, {});
    const SearchResult found = particleSwarm(
        [&](const Vector& position) { return objective->evaluate(parametersAt(position), progress).error; },
        {.dimensions = 3, .population = 20, .evaluations = 6000}, progress);
    const Fit fit = regressor->fit(
        training, {objective->refine(parametersAt(found.best), std::span(all).first(keys.size()), progress)},
        progress);
    return Matrix{
        {validationError(validation.targets, fit.model->predict(*validation.table, validation.days).mean)}};
}

} // namespace

BenchRow benchRow() {
    const Sample training = gravitySample(longestLag, 935);
    const Sample validation = gravitySample(longestLag + 935, 234);
    return {{{"x", training.inputs()},
             {"y", training.targets},
             {"x_new", validation.inputs()},
             {"y_new", validation.targets}},
            [=] { return tunedError(training, validation); }};
}

} // namespace plumbline
