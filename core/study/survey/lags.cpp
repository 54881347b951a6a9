#include "core/study/survey/lags.h"

#include "core/base/packing.h"
#include "core/base/parallel.h"
#include "core/study/pipeline.h"
#include "core/study/stages/load_planning.h"

#include <variant>

namespace plumbline {
namespace {

PointLag lagOfPoint(const Record& record, RunRequest request, const Point& point, StageCache& cache) {
    request.targets = {point.name};
    const Study study(record, request, periodsFor(record, request), cache);
    InputPlan plan{.targets = {{point.name}}};
    Remarks remarks;
    planLoads(study, plan, remarks);
    const Loads loads = plannedLoads(study, plan);

    const DayRange period = study.periods.calibration();
    const FactorTable hst = loadFactors(plan.loads, loads, period);
    std::vector<Index> causes = hst.columnsOf(FactorKind::Hydrostatic);
    std::ranges::copy(hst.columnsOf(FactorKind::Ageing), std::back_inserter(causes));
    const DailySeries readings = point.daily().within(period);
    const auto without = [&](const Matrix& regressedOut) {
        return temperatureLag(readings.days, asVector(readings.values), loads.air, regressedOut);
    };
    return {point.name, period, without({}), without(hst.withColumns(causes).on(readings.days))};
}

Lags lagsOfTargets(const Record& record, const RunRequest& request, StageCache& cache,
                   const Progress& progress) {
    progress.beginStage(Message::tr("Finding the lags"));
    std::vector<std::variant<Message, PointLag>> outcomes(request.targets.size());
    parallelFor(std::ssize(outcomes), [&](Index i) {
        try {
            outcomes[i] = lagOfPoint(record, request, record.point(request.targets[i]), cache);
        } catch (const Error& error) {
            outcomes[i] = Message::tr("%1 is left out. %2").arg(request.targets[i]).arg(error.message());
        }
        progress.advance(1.0 / outcomes.size());
    });

    Lags lags;
    std::vector<std::string> atEdge;
    for (const auto& outcome : outcomes) {
        if (const auto* lag = std::get_if<PointLag>(&outcome)) {
            lags.points.push_back(*lag);
            if (lag->plain.atEdge || lag->adjusted.atEdge) {
                atEdge.push_back(lag->point);
            }
        } else {
            lags.notes.push_back(std::get<Message>(outcome));
        }
    }
    if (lags.points.empty() && !lags.notes.empty()) {
        throw Error(lags.notes.front());
    }
    if (!atEdge.empty()) {
        lags.notes.push_back(Message::tr("The match is best at %1 days, the longest lag tried, for: %2.")
                                 .arg(longestLag)
                                 .arg(Message::list(atEdge)));
    }
    return lags;
}

} // namespace

Lags findLags(const Record& record, RunRequest request, StageCache& cache, const Progress& progress) {
    if (!record.air) {
        throw Error(
            Message::tr("A temperature lag needs the air temperature, and the project has none. Import "
                        "it, naming its column as the air."));
    }
    request.recipe = {.factors = FactorSet::Hst};
    return *cache.get<Lags>("lags " + fingerprintOf(record, request),
                            [&] { return lagsOfTargets(record, request, cache, progress); });
}

} // namespace plumbline
