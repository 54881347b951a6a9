#include "core/study/imported_run.h"

#include "core/base/version.h"
#include "core/models/registry.h"
#include "core/study/stages/data_hash.h"

#include <algorithm>

namespace plumbline {
namespace {

Recipe recipeStandingFor(const ImportedRunOptions& options) {
    return {.name = options.name,
            .description = Message::tr("Another tool's predictions"),
            .neighbours = options.task == Task::CrossCheck ? Neighbours::All : Neighbours::None,
            .ownPast = options.task == Task::Forecast,
            .regressor = std::string(importedRegressor)};
}

Predictions onDaysRead(const ForeignPredictions& foreign, const DailySeries& readings) {
    Predictions all;
    std::ranges::set_intersection(foreign.predicted.days, readings.days, std::back_inserter(all.days));
    const auto column = [&](const DailySeries& series) {
        return Vector(
            Vector::NullaryExpr(std::ssize(all.days), [&](Index i) { return series.on(all.days[i]); }));
    };
    all.measured = column(readings);
    all.predicted = column(foreign.predicted);
    all.lower = column(foreign.lower);
    all.upper = column(foreign.upper);
    return all;
}

PointResult resultOfForeign(const std::string& point, const Predictions& all, const Periods& periods) {
    const Predictions test = all.within(periods.test);
    if (test.days.empty()) {
        throw Error(
            Message::tr(
                "%1 was read on none of the days that are predicted from %2 on. Check the file's dates.")
                .arg(point)
                .arg(isoDate(periods.test.first)));
    }
    const Predictions training = all.within(periods.train);
    const bool hasBand = test.lower.allFinite() && test.upper.allFinite();
    return {.point = point,
            .packed = {.days = PackedColumn::exact(
                           Eigen::VectorXi::Map(all.days.data(), std::ssize(all.days)).cast<double>()),
                       .measured = PackedColumn::exact(all.measured),
                       .predicted = PackedColumn::exact(all.predicted),
                       .below = PackedColumn::exact(all.predicted - all.lower),
                       .above = PackedColumn::exact(all.upper - all.predicted)},
            .train = score(training.measured, training.predicted),
            .test = score(test.measured, test.predicted),
            .testCoverage = hasBand ? coverage(test.measured, test.lower, test.upper) : missing};
}

} // namespace

Run importedRun(const Record& record, std::span<const ForeignPredictions> points,
                const ImportedRunOptions& options) {
    DayRange span{latestDay, earliestDay};
    Day calibratedUntil = earliestDay;
    for (const ForeignPredictions& foreign : points) {
        calibratedUntil = std::max(calibratedUntil, foreign.calibratedUntil);
        span = {std::min(span.first, foreign.predicted.days.front()),
                std::max(span.last, foreign.predicted.days.back())};
    }
    const Day testFrom = options.testFrom.value_or(std::max(span.first, calibratedUntil + 1));
    Run run{
        .request = {.recipe = recipeStandingFor(options), .protocol = options.protocol, .testFrom = testFrom},
        .periods = {{std::min(span.first, testFrom), testFrom - 1},
                    {testFrom, testFrom - 1},
                    {testFrom, span.last}},
        .version = std::string(version()),
        .notes = {Message::tr(
            "Imported from another tool. Plumbline cannot tell whether that tool saw the test readings.")}};
    for (const ForeignPredictions& foreign : points) {
        const Point& point = record.point(foreign.point);
        run.points.push_back(resultOfForeign(point.name, onDaysRead(foreign, point.daily()), run.periods));
        run.request.targets.push_back(point.name);
        GroupFit& group = run.groups.emplace_back();
        group.inputs.targets = {{point.name}};
        group.modes.emplace_back();
    }
    run.dataHash = hashOfDataSeen(run, record);
    return run;
}

} // namespace plumbline
