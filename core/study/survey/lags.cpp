#include "core/study/survey/lags.h"

#include "core/base/packing.h"
#include "core/study/each_point.h"
#include "core/study/pipeline.h"
#include "core/study/stages/load_planning.h"

namespace plumbline {
namespace {

PointLag lagOfPoint(const Record& record, RunRequest request, const Point& point, StageCache& cache) {
    request.targets = {point.name};
    const Study study(record, request, periodsFor(record, request), cache);
    Remarks remarks;
    const LoadPlan plan = planLoads(study, request.targets, remarks);
    const Day knownUntil = study.visible().last;
    const Timeline air = planLoad(study, *record.load(LoadKind::Air)).timeline(record, knownUntil);

    const DayRange period = study.periods.calibration();
    const FactorTable hst = loadFactors(plan, plan.timelines(record, knownUntil), period);
    std::vector<Index> causes = hst.columnsOf(FactorKind::Hydrostatic);
    std::ranges::copy(hst.columnsOf(FactorKind::Ageing), std::back_inserter(causes));
    const DailySeries readings = point.daily().within(period);
    const auto without = [&](const Matrix& regressedOut) {
        return temperatureLag(readings.days, asVector(readings.values), air, regressedOut);
    };
    return {point.name, period, without({}), without(hst.withColumns(causes).on(readings.days))};
}

Lags lagsOfTargets(const Record& record, const RunRequest& request, StageCache& cache,
                   const Progress& progress) {
    progress.beginStage(Message::tr("Finding the lags"));
    const EachPoint<PointLag> found = forEachPoint(request.targets, [&](Index i) {
        const Progress part = progress.part(1.0 / request.targets.size());
        part.throwIfCancelled();
        return lagOfPoint(record, request, record.point(request.targets[i]), cache);
    });

    Lags lags{found.results, found.sentences()};
    std::vector<std::string> atEdge;
    std::vector<std::string> confounded;
    for (const PointLag& lag : lags.points) {
        if (lag.plain.mirror || lag.plain.cosine * lag.adjusted.cosine < 0) {
            confounded.push_back(lag.point);
        }
        if (lag.plain.atEdge || lag.adjusted.atEdge) {
            atEdge.push_back(lag.point);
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
    if (!confounded.empty()) {
        lags.notes.push_back(Message::tr("The reservoir's season has shifted or mirrored the plain match, so "
                                         "read the adjusted lag, for: %1.")
                                 .arg(Message::list(confounded)));
    }
    return lags;
}

} // namespace

Lags findLags(const Record& record, RunRequest request, StageCache& cache, const Progress& progress) {
    if (!record.load(LoadKind::Air)) {
        throw Error(
            Message::tr("A temperature lag needs the air temperature, and the project has none. Import "
                        "it, naming its column as the air."));
    }
    request.recipe = {.factors = FactorSet::Hst};
    return *cache.get<Lags>("lags " + fingerprintOf(record, request),
                            [&] { return lagsOfTargets(record, request, cache, progress); });
}

} // namespace plumbline
