#include "core/study/across_points.h"

#include "core/study/each_point.h"

#include <algorithm>

namespace plumbline {

std::vector<MeanScores> meanScores(const std::vector<StoredRun>& runs, const std::vector<std::string>& points,
                                   const Record& record, const std::string& reference) {
    const auto tests = [](const StoredRun& stored, const std::string& point) {
        const PointResult* result = stored.run->resultOf(point);
        return result != nullptr && result->test.n > 0;
    };
    std::vector<StoredRun> wide = runs;
    std::erase_if(wide, [&](const StoredRun& stored) {
        return std::ranges::count_if(points, std::bind_front(tests, stored)) < 2;
    });
    std::vector<std::string> shared = points;
    std::erase_if(shared, [&](const std::string& point) {
        return !std::ranges::all_of(wide, [&](const StoredRun& stored) { return tests(stored, point); });
    });

    const auto scoresAt = [&](Index i) {
        const Comparison comparison = compareRuns(wide, shared[i]);
        const Point* point = record.findPoint(shared[i]);
        const ComparedRun* chosen = comparison.find(reference);
        std::vector<MeanScores> each;
        for (const ComparedRun& run : comparison.runs) {
            const ComparedRun& against = chosen ? *chosen : comparison.referenceFor(run);
            each.push_back({run.stored, point ? point->unit : "", 1, run.scores.rmse, run.scores.mae,
                            run.scores.r2, improvement(run, against), run.coverage, against.stored.id});
        }
        return each;
    };
    const std::vector<std::vector<MeanScores>> atPoints = forEachPoint(shared, scoresAt).results;
    if (atPoints.size() < 2) {
        return {};
    }
    std::vector<MeanScores> means;
    for (const std::vector<MeanScores>& each : atPoints) {
        auto mean = std::ranges::find(means, each.front().unit, &MeanScores::unit);
        if (mean == means.end()) {
            means.insert(means.end(), each.begin(), each.end());
            continue;
        }
        for (const MeanScores& one : each) {
            ++mean->points;
            for (const auto score : {&MeanScores::rmse, &MeanScores::mae, &MeanScores::r2, &MeanScores::gain,
                                     &MeanScores::coverage}) {
                (*mean).*score += (one.*score - (*mean).*score) / mean->points;
            }
            ++mean;
        }
    }
    return means;
}

} // namespace plumbline
