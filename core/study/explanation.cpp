#include "core/study/explanation.h"

#include "core/base/parallel.h"
#include "core/models/linear.h"
#include "core/study/pipeline.h"
#include "core/study/stages/inputs.h"

namespace plumbline {
namespace {

Equation equationOf(const Run& run, const Record& record, const std::string& point) {
    StageCache cache;
    const Study study(record, run.request, run.periodsOf(point), cache);
    const GroupFit& group = *run.groupOf(point);
    const ModeFit& fit = group.modes.front();
    const DayRange calibration = study.periods.calibration();
    const Inputs inputs =
        buildInputs(study, group.inputs, record.point(point).daily(calibration).days, Progress{});
    const Sample sample = inputs.sample(0, withFactors(*inputs.tables.front(), fit.factors), calibration);

    const std::vector<Index> kept = columnsKeptBy(fit.model, std::ssize(fit.factors));
    const PlannedLoad* level = group.inputs.loads.load(LoadKind::Level);
    return {sample.table->withColumns(kept).factors,
            regress(sample.inputs()(Eigen::all, kept), sample.targets.col(0)),
            {sample.days.front(), sample.days.back()},
            group.inputs.loads.origin,
            level ? level->base : std::nullopt};
}

void requireUnedited(const Run& run, const Record& record) {
    if (hasEquation(run.request.recipe) && isOutOfDate(run, record)) {
        throw Error(Message::tr(
            "The readings have been edited since this run was trained. Train it again to see its equation."));
    }
}

Explanation explanationOf(const Run& run, const Record& record, const PointResult& result,
                          std::optional<DayRange> year) {
    constexpr int lastDays = 365;
    Explanation explanation{result.point};
    if (hasEquation(run.request.recipe)) {
        explanation.equation = equationOf(run, record, result.point);
    }
    if (const Predictions predictions = predictionsToSplit(run, record, result.point);
        !predictions.days.empty()) {
        explanation.components = componentsOf(
            predictions,
            year.value_or(DayRange{predictions.days.back() - lastDays + 1, predictions.days.back()}));
    }
    return explanation;
}

} // namespace

Explanation explain(const Run& run, const Record& record, const std::string& point,
                    std::optional<DayRange> year) {
    requireUnedited(run, record);
    return explanationOf(run, record, *run.resultOf(point), year);
}

std::vector<Explanation> explain(const Run& run, const Record& record, std::optional<DayRange> year,
                                 const Progress& progress) {
    requireUnedited(run, record);
    std::vector<Explanation> explanations(run.points.size());
    parallelFor(std::ssize(explanations), [&](Index i) {
        explanations[i] = explanationOf(run, record, run.points[i], year);
        progress.advance(1.0 / static_cast<double>(explanations.size()));
    });
    return explanations;
}

Predictions predictionsToSplit(const Run& run, const Record& record, std::string_view point) {
    Predictions stored = run.resultOf(point)->predictions();
    if (stored.parts.empty() || run.request.protocol == Protocol::Published) {
        return stored;
    }
    const Predictions all = predict(run, record, point, stored.days);
    return all.rows(completeRows(all.measured));
}

bool hasEquation(const Recipe& recipe) {
    return !recipe.isImported() && recipe.decomposition.method == Decomposition::None &&
           isLeastSquares(*recipe.makeRegressor({}));
}

} // namespace plumbline
