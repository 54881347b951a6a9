#include "app/cli/run_json.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json rangeJson(DayRange range) {
    return range.empty() ? Json() : Json{{"from", isoDate(range.first)}, {"to", isoDate(range.last)}};
}

Json periodsJson(const Periods& periods) {
    return {{"train", rangeJson(periods.train)},
            {"validation", rangeJson(periods.validation)},
            {"test", rangeJson(periods.test)}};
}

Json modesJson(const GroupFit& group) {
    Json modes = Json::array();
    const ModePlan& plan = group.inputs.modes;
    for (const ModeFit& mode : group.modes) {
        Json factors = Json::array();
        for (const Factor& factor : mode.factors) {
            factors.push_back(factor.name);
        }
        modes.push_back({{"factors", factors},
                         {"parameters", mode.parameters},
                         {"tuned", mode.tuned},
                         {"at_edge", mode.atEdge},
                         {"stopped_at_cap", mode.log.stoppedAtCap},
                         {"includes_remainder", plan.holdsRemainder(modes.size())}});
    }
    return modes;
}

Json neighboursJson(const GroupFit& group) {
    Json names = Json::array();
    std::ranges::transform(group.inputs.neighbours, std::back_inserter(names), &InputSeries::name);
    return names;
}

Json sharesJson(const std::optional<GuardShare>& share) {
    return share ? Json{{"ridge", share->ridge},
                        {"regressor", 1 - share->ridge},
                        {"ridge_rmse", share->ridgeRmse}}
                 : Json();
}

Json comparedRunJson(const ComparedRun& run, const ComparedRun& reference) {
    Json scores = scoresJson(run.scores);
    scores["coverage"] = run.coverage;
    return {{"run", run.stored.id},
            {"name", run.stored.name},
            {"task", nameOf(run.contest().task)},
            {"protocol", nameOf(run.contest().protocol)},
            {"test", scores},
            {"reference", reference.stored.id},
            {"improvement", improvement(run, reference)},
            {"taylor",
             {{"measured_deviation", run.taylor.measuredDeviation},
              {"predicted_deviation", run.taylor.predictedDeviation},
              {"correlation", run.taylor.correlation},
              {"centred_rmse", run.taylor.centredRmse}}}};
}

Json pairJson(const ComparedRun& model, const ComparedRun& benchmark) {
    const DieboldMariano test = testDifference(model, benchmark);
    return {{"model", model.stored.id},
            {"benchmark", benchmark.stored.id},
            {"same_task_and_protocol", model.contest() == benchmark.contest()},
            {"statistic", test.robust.statistic},
            {"p", test.robust.p},
            {"classical_statistic", test.classical.statistic},
            {"classical_p", test.classical.p},
            {"verdict", translatedUtf8(verdict(model, benchmark))}};
}

} // namespace

Json scoresJson(const Scores& scores) {
    return {{"n", scores.n},
            {"rmse", scores.rmse},
            {"mae", scores.mae},
            {"r2", scores.r2},
            {"mape", scores.mape},
            {"bias", scores.bias},
            {"squared_correlation", scores.squaredCorrelation}};
}

Json runJson(const StoredRun& stored) {
    const Run& run = *stored.run;
    Json points = Json::array();
    for (const PointResult& result : run.points) {
        Json test = scoresJson(result.test);
        test["coverage"] = result.testCoverage;
        points.push_back({{"point", result.point},
                          {"test", test},
                          {"validation", scoresJson(result.validation)},
                          {"train", scoresJson(result.train)},
                          {"periods", periodsJson(run.periodsOf(result.point))},
                          {"left_out", result.leftOut},
                          {"shares", sharesJson(result.guardShare)},
                          {"neighbours", neighboursJson(*run.groupOf(result.point))},
                          {"modes", modesJson(*run.groupOf(result.point))}});
    }
    return {{"run", stored.id},
            {"name", stored.name},
            {"recipe", run.request.recipe.name},
            {"guard", nameOf(run.request.recipe.isGuarded() ? run.request.recipe.guard : Guard::None)},
            {"task", nameOf(run.request.recipe.task())},
            {"protocol", nameOf(run.request.protocol)},
            {"chosen_on", nameOf(judgedPeriod(run.request.protocol))},
            {"effort", nameOf(run.request.effort)},
            {"seed", static_cast<std::int64_t>(run.request.seed.value)},
            {"periods", periodsJson(run.periods)},
            {"points", points},
            {"objective_evaluations", run.work.objectiveEvaluations},
            {"optimizer_steps", run.work.optimizerSteps},
            {"seconds", run.work.seconds},
            {"notes", translatedTexts(run.notes)}};
}

Json comparisonJson(const Comparison& comparison, const ComparedRun* reference) {
    Json runs = Json::array();
    Json pairs = Json::array();
    for (auto run = comparison.runs.begin(); run != comparison.runs.end(); ++run) {
        runs.push_back(comparedRunJson(*run, reference ? *reference : comparison.referenceFor(*run)));
        for (auto earlier = comparison.runs.begin(); earlier != run; ++earlier) {
            pairs.push_back(pairJson(*run, *earlier));
        }
    }
    return {{"point", comparison.point},
            {"runs", runs},
            {"diebold_mariano", pairs},
            {"notes", translatedTexts(comparison.notes)}};
}

} // namespace plumbline
