#include "core/study/stages/periods.h"

#include "core/study/pipeline.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr int fewestTraining = 20;
constexpr int fewestValidation = 5;

int fewestIn(Period period) {
    return period == Period::Train ? fewestTraining : period == Period::Validation ? fewestValidation : 1;
}

/// The first day of the last fifth.
Day lastFifthOf(std::span<const Day> days) {
    return days[days.size() * 4 / 5];
}

/// Those of the days that the level's record spans, since no other can be modelled. All, if that leaves too
/// few.
std::span<const Day> withinLevel(std::span<const Day> days, const Record& record, const Recipe& recipe) {
    const Load* level = record.load(LoadKind::Level);
    if (recipe.factors == FactorSet::None || !level || level->readings.empty()) {
        return days;
    }
    // The level is often brought up to date some weeks after the points.
    constexpr int grace = 31;
    const std::span spanned(std::ranges::lower_bound(days, dayOf(level->readings.times->front()) - grace),
                            std::ranges::upper_bound(days, dayOf(level->readings.times->back()) + grace));
    return std::ssize(spanned) > 2 * fewestTraining ? spanned : days;
}

void requireOrderedDates(const RunRequest& request) {
    const auto requireBefore = [](std::optional<Day> first, std::optional<Day> last,
                                  const Message& complaint) {
        if (first && last && *last < *first) {
            throw Error(complaint.arg(isoDate(*first)).arg(isoDate(*last)));
        }
    };
    requireBefore(request.testFrom, request.testTo,
                  Message::tr("The test period starts on %1 but ends on %2. Swap the dates."));
    requireBefore(request.trainFrom, request.testFrom ? request.testFrom : request.testTo,
                  Message::tr("Calibration starts on %1, after the test date %2. Start it earlier."));
}

} // namespace

std::vector<Day> daysRead(std::span<const DailySeries> series, DayRange range) {
    std::vector<Day> days;
    for (const DailySeries& one : series) {
        std::vector<Day> merged;
        std::ranges::set_union(days, one.within(range).days, std::back_inserter(merged));
        days = std::move(merged);
    }
    return days;
}

Periods periodsFor(const Record& record, const RunRequest& request) {
    if (request.targets.empty()) {
        throw Error(Message::tr("No point is chosen. Choose at least one to model."));
    }
    requireOrderedDates(request);
    std::vector<DailySeries> targets;
    targets.reserve(request.targets.size());
    for (const std::string& name : request.targets) {
        targets.push_back(record.point(name).daily());
    }
    const std::vector<Day> days =
        daysRead(targets, {request.trainFrom.value_or(earliestDay),
                           request.calibrateUntil.value_or(request.testTo.value_or(latestDay))});
    if (days.empty()) {
        throw Error(Message::tr(
            "The chosen points have no readings in the chosen period. Choose other points or dates."));
    }

    const Day testFrom =
        request.calibrateUntil
            ? days.back() + 1
            : request.testFrom.value_or(lastFifthOf(withinLevel(days, record, request.recipe)));
    const std::span calibration(days.begin(), std::ranges::lower_bound(days, testFrom));
    if (std::ssize(calibration) < fewestTraining + fewestValidation) {
        throw Error(
            Message::tr("There are too few readings to calibrate on: %1 before %2, where a model needs %3. "
                        "Import a longer record, or choose a later date.")
                .arg(calibration.size())
                .arg(isoDate(testFrom))
                .arg(fewestTraining + fewestValidation));
    }
    if (!request.calibrateUntil && testFrom > days.back()) {
        throw Error(
            Message::tr(
                "There are no readings to test on from %1: the last is of %2. Start the test earlier.")
                .arg(isoDate(testFrom))
                .arg(isoDate(days.back())));
    }
    const Day validationFrom = lastFifthOf(withinLevel(calibration, record, request.recipe));
    return {{days.front(), validationFrom - 1}, {validationFrom, testFrom - 1}, {testFrom, days.back()}};
}

Periods periodsOfTarget(const Study& study, const std::string& target) {
    if (study.recipe().joint || study.recipe().task() != Task::Loads) {
        return study.periods;
    }
    RunRequest alone = study.request;
    alone.targets = {target};
    try {
        return periodsFor(study.record, alone);
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").arg(target).arg(error.message()));
    }
}

std::vector<Day> bandOrigins(const Study& study, std::span<const std::vector<Day>> usable) {
    constexpr int mostOrigins = 4;
    constexpr int trialsPerOrigin = 25; // So that back-tests cost little beside a tuning.
    const DayRange calibration = study.periods.calibration();
    // A fit to much less than all of calibration errs more than the final one will.
    const int step =
        std::clamp(calibration.length() / (4 * mostOrigins), 1, static_cast<int>(daysPerYear / 2));
    std::vector<Day> origins;
    for (int k = 1; k <= std::min(mostOrigins, study.regressor->budget().evaluations / trialsPerOrigin);
         ++k) {
        const Day origin = calibration.last - k * step;
        if (std::ranges::all_of(usable, [origin](const std::vector<Day>& days) {
                return std::ranges::upper_bound(days, origin) - days.begin() >= fewestTraining;
            })) {
            origins.push_back(origin);
        }
    }
    return origins;
}

std::optional<Period> starvedPeriod(const Periods& periods, std::span<const Day> days) {
    for (const Period period : {Period::Train, Period::Validation, Period::Test}) {
        const DayRange range = periods.of(period);
        const auto count =
            std::ranges::upper_bound(days, range.last) - std::ranges::lower_bound(days, range.first);
        if (!range.empty() && count < fewestIn(period)) {
            return period;
        }
    }
    return std::nullopt;
}

void requireEnoughReadings(const Study& study, const std::string& point, const DailySeries& readings) {
    if (const std::optional<Period> period = starvedPeriod(study.periods, readings.days)) {
        const DayRange range = study.periods.of(*period);
        throw Error(Message::tr("%1 has too few readings from %2 to %3: %4, where a model needs %5. "
                                "Model it on its own, or choose other periods.")
                        .arg(point)
                        .arg(isoDate(range.first))
                        .arg(isoDate(range.last))
                        .arg(readings.within(range).size())
                        .arg(fewestIn(*period)));
    }
    const DailySeries training = readings.within(study.periods.train);
    if (std::ranges::min(training.values) == std::ranges::max(training.values)) {
        throw Error(
            Message::tr("%1 is constant at %2 throughout the training period, so there is nothing to model. "
                        "Check the instrument, or choose another point.")
                .arg(point)
                .arg(training.values.front()));
    }
    if (training.span().length() <= study.window()) {
        throw Error(
            Message::tr("The training period of %1 spans %2 days, no more than the model's window of %3. "
                        "Shorten the window, or import a longer record.")
                .arg(point)
                .arg(training.span().length())
                .arg(study.window()));
    }
}

} // namespace plumbline
