#include "core/study/survey/importance.h"

#include "core/base/packing.h"
#include "core/study/pipeline.h"

namespace plumbline {

Importance importanceOf(const FactorRanking& ranking) {
    const Vector weights = asVector(ranking.relevance).cwiseMax(0);
    const double total = weights.sum() > 0 ? weights.sum() : missing;
    Importance importance{ranking.point};
    for (const FactorKind kind : loadKinds) {
        double sum = 0;
        for (Index i = 0; i < weights.size(); ++i) {
            sum += ranking.factors[i].kind() == kind ? weights[i] : 0;
        }
        importance.shares[kind] = sum / total;
    }
    return importance;
}

std::vector<Importance> findImportance(const Record& record, RunRequest request, StageCache& cache,
                                       const Progress& progress) {
    request.recipe = {.factors = FactorSet::Htat, .screening = Screening::Relieff};
    request.leaveOutUnfit = true;
    return *cache.get<std::vector<Importance>>("importance " + fingerprintOf(record, request), [&] {
        std::vector<Importance> points;
        for (const GroupFit& group : screen(record, request, CountCurves::Skip, cache, progress)) {
            points.push_back(importanceOf(group.modes.front().rankings.front()));
        }
        return points;
    });
}

} // namespace plumbline
