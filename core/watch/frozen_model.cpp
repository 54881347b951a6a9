#include "core/watch/frozen_model.h"

#include "core/study/pipeline.h"
#include "core/watch/track.h"

#include <algorithm>

namespace plumbline {
namespace {

double narrowingOf(const FrozenModel& model, const Record& record) {
    constexpr double widestBand = 3; // Times the point's σ.
    const Predictions calibration = model.calibration();
    const Predictions last = model.predict(record, std::span(calibration.days).last(1));
    if (last.days.empty()) {
        return 1;
    }
    const double widest = widestBand * bandDeviations * fitNoise(pastOf(model, calibration)).deviation;
    return std::min(1.0, widest / (last.upper[0] - last.predicted[0]));
}

} // namespace

Predictions FrozenModel::predict(const Record& record, std::span<const Day> days) const {
    Predictions predictions = plumbline::predict(*run, record, point, days);
    predictions.lower = predictions.predicted - narrowing * (predictions.predicted - predictions.lower);
    predictions.upper = predictions.predicted + narrowing * (predictions.upper - predictions.predicted);
    return predictions;
}

Predictions FrozenModel::predict(const Record& record, DayRange range) const {
    return predict(record, record.point(point)
                               .daily({std::max(range.first, run->periodsOf(point).train.first), range.last})
                               .days);
}

void FrozenModel::checkIntact() const {
    requireIntact(run->resultOf(point) && run->groupOf(point) && narrowing > 0 && narrowing <= 1,
                  "adopted model");
}

std::vector<FrozenModel> freeze(const Record& record, RunRequest request, Day until,
                                const Progress& progress) {
    request.testFrom = request.testTo = std::nullopt;
    request.calibrateUntil = until;
    request.leaveOutUnfit = false;
    StageCache cache;
    const Shared run(train(record, request, cache, progress));
    std::vector<FrozenModel> models;
    for (const PointResult& result : run->points) {
        FrozenModel& model = models.emplace_back(FrozenModel{result.point, run});
        model.narrowing = narrowingOf(model, record);
    }
    return models;
}

Day trialCutOff(const DailySeries& readings) {
    constexpr int twoYears = 730;
    return readings.days.back() - std::min(twoYears, 2 * readings.span().length() / 5);
}

} // namespace plumbline
