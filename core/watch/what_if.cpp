#include "core/watch/what_if.h"

#include "core/base/parallel.h"
#include "core/watch/experience.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

constexpr int fillingDays = 30;
constexpr int spellDays = 7;

/// A load on every day up to `last`: as recorded, and then the mean of the same day in the recorded years.
DailySeries continued(const Load& load, Day last) {
    const DailySeries recorded = load.daily();
    if (recorded.empty() || last < recorded.days.front() + fillingDays ||
        last > recorded.days.back() + 30 * daysPerYear) {
        throw Error(
            Message::tr(
                "Choose a date from a month after the first reading of %1 to 30 years after its last.")
                .arg(load.name));
    }
    const DayRange span = recorded.span();
    const Vector known =
        Timeline(recorded.days, recorded.values, {.longestBridge = span.length(), .fill = load.gapFill})
            .values(span);
    DailySeries series;
    for (Day day = span.first; day <= last; ++day) {
        double sum = 0;
        int years = 0;
        for (int back = 0; day > span.last && back * daysPerYear <= day - span.first; ++back) {
            if (const auto row = static_cast<Index>(day - span.first - (back * daysPerYear));
                row < known.size()) {
                sum += known[row];
                ++years;
            }
        }
        series.days.push_back(day);
        series.values.push_back(years > 0 ? sum / years : known[std::min(day, span.last) - span.first]);
    }
    return series;
}

Record imagined(Record record, const Scenario& scenario) {
    for (Load& load : record.loads) {
        const auto chosen = scenario.loads.find(load.name);
        if (chosen == scenario.loads.end() && load.daily({earliestDay, scenario.day - fillingDays}).empty()) {
            continue;
        }
        DailySeries daily = continued(load, scenario.day);
        if (chosen != scenario.loads.end() &&
            (load.kind == LoadKind::Level || load.kind == LoadKind::Tailwater)) {
            const std::span filling = std::span(daily.values).last(fillingDays + 1);
            for (int i = 1; i <= fillingDays; ++i) {
                filling[i] = std::lerp(filling.front(), chosen->second, static_cast<double>(i) / fillingDays);
            }
        } else if (chosen != scenario.loads.end()) {
            std::ranges::fill(std::span(daily.values).last(spellDays), chosen->second);
        }
        load = Load::of(load.kind, {load.name, load.unit, toSeries(daily)});
    }
    return record;
}

Expectation expectationOf(const FrozenModel& model, const Record& record, const Record& loaded, Day day) {
    const std::array days{day};
    const Predictions predictions = model.predict(loaded, days);
    if (predictions.days.empty()) {
        return {.point = model.point,
                .caution = Message::tr("The model lacks the loads that lead up to that day.")};
    }
    const double offset = record.point(model.point).offsetOn(day);
    return {model.point, predictions.predicted[0] + offset, predictions.lower[0] + offset,
            predictions.upper[0] + offset, cautionAbout(model, record, loaded, day)};
}

} // namespace

std::vector<Expectation> whatIf(const Record& record, const Surveillance& surveillance,
                                const Scenario& scenario, const Progress& progress) {
    const Record loaded = imagined(record, scenario);
    std::vector<const FrozenModel*> models;
    for (const Point& point : record.points) {
        if (const AdoptedModel* model = surveillance.modelOf(point.name)) {
            models.push_back(&model->frozen);
        }
    }
    std::vector<Expectation> expectations(models.size());
    parallelFor(std::ssize(models), [&](Index i) {
        expectations[i] = expectationOf(*models[i], record, loaded, scenario.day);
        progress.advance(1.0 / static_cast<double>(models.size()));
    });
    return expectations;
}

} // namespace plumbline
