#include "core/watch/track.h"

#include "core/watch/clock.h"
#include "core/watch/standard_scatter.h"
#include "core/watch/stuck_gauges.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// A logger's readings swing about their daily mean, and only what goes beyond the usual swing is news.
void addRawReach(Residuals& residuals, std::span<const DaySpread> days, Day from) {
    std::vector<double> swings{0};
    auto day = days.begin();
    for (Residual& residual : residuals) {
        day = std::ranges::lower_bound(day, days.end(), residual.day, {}, &DaySpread::day);
        residual.above = day->highest - day->value;
        residual.below = day->value - day->lowest;
        if (residual.day < from) {
            swings.push_back(std::max(residual.above, residual.below));
        }
    }
    const double usual = quantile(asVector(swings), 0.95);
    for (Residual& residual : residuals) {
        residual.above = std::max(0.0, residual.above - usual);
        residual.below = std::max(0.0, residual.below - usual);
    }
}

/// A load that passes its range by some share of it may put the model out by that share of its own range.
void allowForNewLoads(Track& track, const Experience& experience, const Predictions& calibration,
                      const LoadStates& loads) {
    constexpr double largestShare = 0.5;
    const double range = quantile(calibration.predicted, 0.99) - quantile(calibration.predicted, 0.01);
    for (Residual& residual :
         std::span(track.residuals).subspan(indexOf(track.residuals, track.watch.from))) {
        if (const std::optional<Excess> excess = experience.excessOn(residual.day, loads)) {
            residual.allowance = range * std::min(largestShare, excess->share());
            track.excesses.push_back(*excess);
        }
    }
}

} // namespace

const Departure* Track::openDeparture() const {
    const std::vector<Departure>& departures = detection.departures;
    return departures.empty() || departures.back().ended ? nullptr : &departures.back();
}

PastResiduals pastOf(const FrozenModel& model, const Predictions& calibration) {
    constexpr int tenYears = 3652;
    const Day last = firstDayToJudge(model, calibration) - 1;
    const Residuals all = residualsOf(calibration);
    const Day heldOut = model.run->periodsOf(model.point).validation.first;
    const auto part = [&](Day first, Day end) {
        const ResidualsView chosen = within(all, {std::max(first, last - tenYears), end - 1});
        return Residuals(chosen.begin(), chosen.end());
    };
    PastResiduals past{part(earliestDay, std::min(heldOut, last + 1)), part(heldOut, last + 1)};
    past.resolution =
        resolutionOf(calibration.measured.tail(std::ssize(past.fitted) + std::ssize(past.heldOut)));
    return past;
}

Day firstDayToJudge(const FrozenModel& model, const Predictions& calibration) {
    return lastCredibleDay(calibration.days).value_or(model.until()) + 1;
}

Watch watchOf(const FrozenModel& model, const Record& record, const LoadStates& loads) {
    const Predictions calibration = model.calibration();
    const Day from = firstDayToJudge(model, calibration);
    const Predictions seen = calibration.within({earliestDay, from - 1});
    const Load* level = record.load(LoadKind::Level);
    Vector levels(seen.measured.size());
    std::ranges::transform(
        seen.days, levels.begin(),
        [state = level ? &loads.at(level->name) : nullptr](Day day) { return state ? state->on(day) : 0; });
    return {from, fitNoise(pastOf(model, calibration)), standardScatter(seen.days, seen.measured, levels)};
}

Residuals residualsOf(const Predictions& predictions) {
    Residuals residuals(predictions.days.size());
    for (Index i = 0; i < std::ssize(residuals); ++i) {
        residuals[i] = {predictions.days[i], predictions.measured[i] - predictions.predicted[i],
                        predictions.predicted[i],
                        (predictions.upper[i] - predictions.lower[i]) / (2 * bandDeviations)};
    }
    return residuals;
}

Track follow(const FrozenModel& model, const Record& record, std::span<const DaySpread> days,
             const LoadStates& loads) {
    const Predictions calibration = model.calibration();
    Track track;
    track.past = pastOf(model, calibration);
    track.watch = watchOf(model, record, loads);
    if (days.empty()) {
        return track;
    }
    const Day lastCalibrated = std::min(track.watch.from - 1, days.back().day);
    track.predictions = model.predict(record, DayRange{lastCalibrated - departureMemory, days.back().day});
    track.residuals = residualsOf(track.predictions);
    addRawReach(track.residuals, days, track.watch.from);
    allowForNewLoads(track, Experience(model, calibration.days, record, loads), calibration, loads);
    for (const DayRange spell : stuckSpells(days)) {
        std::erase_if(track.residuals,
                      [&](const Residual& residual) { return spell.contains(residual.day); });
    }
    track.detection = detect(track.residuals, track.watch);
    return track;
}

Track follow(const FrozenModel& model, const Record& record, Day asOf) {
    const LoadStates loads = loadStatesOf(record, asOf);
    Track track = follow(model, record, dailySpreads(record.point(model.point), {earliestDay, asOf}), loads);
    allowForStuckGauges(std::array{FollowedPoint{&model, &track}}, record, loads);
    return track;
}

} // namespace plumbline
