#include "core/watch/frozen_model.h"

#include "core/study/pipeline.h"
#include "core/watch/corrected.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Vector deviationsOf(const Predictions& predictions) {
    return (predictions.upper - predictions.lower) / (2 * bandDeviations);
}

/// The smallest step that the readings show between them, if they are rounded so coarsely that it matters.
double resolutionOf(const VectorView& readings) {
    std::vector<double> sorted = toStdVector(readings);
    std::ranges::sort(sorted);
    const auto repeats = std::ranges::unique(sorted);
    const Index distinct = std::ssize(sorted) - std::ssize(repeats);
    const auto values = asVector(sorted).head(distinct);
    return distinct < 2 || 2 * distinct > readings.size()
               ? 0
               : (values.tail(distinct - 1) - values.head(distinct - 1)).minCoeff();
}

FrozenModel modelOf(const Shared<Run>& run, const PointResult& result, const Record& record) {
    constexpr double widestBand = 2; // Times the scatter of the calibration readings.
    FrozenModel model{.point = result.point, .run = run};
    const Predictions stored = result.predictions();
    const Predictions fitted = model.predict(record, stored.days);
    const Vector residuals = fitted.residuals();
    const DailySeries unexplained{fitted.days, toStdVector(residuals)};
    // Within calibration the irreversible part may follow a wander that it cannot foresee.
    const double wander = wanderScale(fitted.parts.empty() ? unexplained : correctedReadings(fitted));
    const double scatter = std::max(wander, calibrateBand(residuals, Vector()).scale / bandDeviations);
    const double deviation = median(deviationsOf(fitted));
    model.narrowing = deviation > widestBand * scatter && scatter > 0 ? widestBand * scatter / deviation : 1;

    const double jump = std::max({jumpScale(residuals), resolutionOf(fitted.measured) / 2,
                                  jumpScale(stored.within(run->periods.validation).residuals())});
    model.temperament = {model.narrowing * deviation, jump > 0 ? jump : deviation, wander,
                         unexplained.usualInterval()};
    model.experience = Experience::of(LoadStates::on(fitted.days, record, model.plan()));
    return model;
}

} // namespace

Predictions FrozenModel::predict(const Record& record, std::span<const Day> days) const {
    Predictions predictions = plumbline::predict(*run, record, point, days);
    const Vector halfWidths = narrowing * (predictions.upper - predictions.predicted);
    predictions.lower = predictions.predicted - halfWidths;
    predictions.upper = predictions.predicted + halfWidths;
    return predictions;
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
        models.push_back(modelOf(run, result, record));
    }
    return models;
}

const Departure* Track::openDeparture() const {
    return departures.empty() || departures.back().ended ? nullptr : &departures.back();
}

Track follow(const FrozenModel& model, const Record& record, Day asOf) {
    const DailySeries readings =
        record.point(model.point).daily().within({model.run->periods.train.first, asOf});
    Track track{model.predict(record, readings.days)};
    track.residuals = {track.predictions.days, track.predictions.residuals(), deviationsOf(track.predictions),
                       model.temperament};
    track.departures = findDepartures(track.residuals, model.until() + 1);
    return track;
}

Day trialCutOff(const DailySeries& readings) {
    constexpr int twoYears = 730;
    return readings.days.back() - std::min(twoYears, 2 * readings.span().length() / 5);
}

} // namespace plumbline
