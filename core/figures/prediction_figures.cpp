#include "core/figures/prediction_figures.h"

#include "core/figures/readings_figure.h"
#include "core/figures/traces.h"
#include "core/tables/run_tables.h"

#include <boost/math/distributions/students_t.hpp>

namespace plumbline {
namespace {

Trace measuredDots(const Predictions& all, const VectorView& values) {
    return timeTrace(Message::tr("Measured"), {Ink::Text}, all.days, values, Mark::Dots);
}

Message testSummary(const PointResult& result, const std::string& unit) {
    const Message summary =
        std::isnan(result.testCoverage) ? Message::tr("Test RMSE %1 on %2 readings.")
        : result.testCoverage < poorCoverage
            ? Message::tr("Test RMSE %1 on %2 readings. Warning: the 95% band covers only %3% of them.")
            : Message::tr("Test RMSE %1 on %2 readings. The 95% band covers %3% of them.");
    const Message rmse = unit.empty() ? Message::tr("%1").arg(result.test.rmse)
                                      : Message::tr("%1%2").arg(result.test.rmse).arg(' ' + unit);
    return summary.arg(rmse).arg(result.test.n).arg(100 * result.testCoverage, 0);
}

/// A figure of one run's prediction of the subject's point, with its title and notes.
Figure aboutPrediction(const Message& title, const Point& point, const StoredRun& stored) {
    Figure figure{.title = title.arg(point.name).arg(runName(stored)),
                  .published = stored.run->request.protocol == Protocol::Published};
    if (const PointResult& result = *stored.run->resultOf(point.name); result.test.n > 0) {
        figure.notes.push_back(testSummary(result, point.unit));
        if (result.guardShare) {
            figure.notes.push_back(guardShareNote(result));
        }
    }
    return figure;
}

/// The least-squares line of the predictions on the readings, behind the samples, and the interval that
/// should hold 95% of them. Returns its equation; nothing if there is no line.
Message addFittedLine(Panel& panel, const Predictions& test) {
    const auto count = static_cast<double>(test.days.size());
    if (count < 3 || test.measured.minCoeff() == test.measured.maxCoeff()) {
        return {};
    }
    const Vector across = test.measured.array() - test.measured.mean();
    const Vector up = test.predicted.array() - test.predicted.mean();
    const double slope = across.dot(up) / across.squaredNorm();
    const double scatter = (up - slope * across).norm() / std::sqrt(count - 2);
    const Eigen::ArrayXd along = Eigen::ArrayXd::LinSpaced(25, across.minCoeff(), across.maxCoeff());
    const Eigen::ArrayXd line = test.predicted.mean() + slope * along;
    const Eigen::ArrayXd reach = boost::math::quantile(boost::math::students_t(count - 2), 0.975) * scatter *
                                 (1 + 1 / count + along.square() / across.squaredNorm()).sqrt();
    const std::vector<double> x = toStdVector(along + test.measured.mean());
    panel.traces.insert(panel.traces.begin(), {.name = Message::tr("95% prediction interval"),
                                               .mark = Mark::Band,
                                               .ink = {Ink::Alert},
                                               .x = x,
                                               .y = toStdVector(line - reach),
                                               .upper = toStdVector(line + reach)});
    panel.traces.push_back({.name = Message::tr("Line fitted to the test"),
                            .ink = {Ink::Alert},
                            .x = x,
                            .y = toStdVector(line)});
    const double intercept = test.predicted.mean() - slope * test.measured.mean();
    return Message::tr("y = %1x %2 %3, r² = %4")
        .arg(slope, 3)
        .arg(intercept < 0 ? "−" : "+")
        .arg(std::abs(intercept))
        .arg(std::pow(correlation(test.measured, test.predicted), 2), 4);
}

} // namespace

Figure predictionFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const StoredRun stored = subject.run();
    const Predictions all = stored.run->resultOf(point.name)->predictions();
    const Ink ink = runInk(stored);

    Panel values = timePanel(readingTitle(point, subject.record().damType), 2.2);
    values.traces = {bandTrace(Message::tr("95% band"), ink, all.days, all.lower, all.upper),
                     measuredDots(all, all.measured),
                     timeTrace(Message::tr("Predicted"), ink, all.days, all.predicted)};
    Panel residuals = timePanel(withUnit(Message::tr("Residual"), point.unit));
    residuals.traces = {
        bandTrace(Message::tr("95% band"), ink, all.days, all.lower - all.predicted,
                  all.upper - all.predicted),
        timeTrace(Message::tr("Residual"), {Ink::Text}, all.days, all.residuals(), Mark::Dots)};
    residuals.traces.back().inLegend = false;
    values.guides = residuals.guides = eventGuides(subject.record(), point.name);
    residuals.guides.push_back(zeroLine());
    values.spans = residuals.spans = periodSpans(stored.run->periodsOf(point.name));

    Figure figure = aboutPrediction(Message::tr("%1, measured and predicted by %2"), point, stored);
    figure.panels = {std::move(values), std::move(residuals)};
    std::ranges::copy(senseNotes(point), std::back_inserter(figure.notes));
    return figure;
}

Figure modeFitsFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const StoredRun stored = subject.run();
    const Predictions all = stored.run->resultOf(point.name)->predictions();
    if (all.predictedModes.cols() == 0) {
        throw Error(Message::tr("%1 models the series whole. Train a recipe with a decomposition, such as "
                                "m0, to see its modes.")
                        .arg(runName(stored)));
    }
    Figure figure = aboutPrediction(Message::tr("The modes of %1 and their fit by %2"), point, stored);
    const auto addPanel = [&](const Message& title, const VectorView& measured, const VectorView& predicted) {
        Panel& panel = figure.panels.emplace_back(timePanel(withUnit(title, point.unit)));
        panel.traces = {measuredDots(all, measured),
                        timeTrace(Message::tr("Predicted"), runInk(stored), all.days, predicted)};
        panel.spans = periodSpans(stored.run->periodsOf(point.name));
    };
    for (Index mode = 0; mode < all.predictedModes.cols(); ++mode) {
        addPanel(stored.run->groupOf(point.name)->inputs.modes.modeName(mode), all.measuredModes.col(mode),
                 all.predictedModes.col(mode));
    }
    addPanel(Message::tr("Sum"), all.measured, all.predicted);
    return figure;
}

Figure scatterFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const StoredRun stored = subject.run();
    const Predictions all = stored.run->resultOf(point.name)->predictions().within(subject.window);
    if (all.days.empty()) {
        throw Error(
            Message::tr("%1 has no prediction in the period shown. Widen the period.").arg(runName(stored)));
    }
    const std::vector ends{all.measured.minCoeff(), all.measured.maxCoeff()};
    Panel panel{.x = {.title = withUnit(Message::tr("Measured"), point.unit)},
                .y = {.title = withUnit(Message::tr("Predicted"), point.unit)},
                .traces = {{.name = Message::tr("Perfect prediction"),
                            .ink = {Ink::Muted},
                            .stroke = Stroke::Dashed,
                            .x = ends,
                            .y = ends,
                            .scenery = true}},
                .equalScales = true};
    for (const auto& [period, ink] : {std::pair{Period::Train, Ink{Ink::Faint}},
                                      {Period::Validation, {Ink::Muted, 1}},
                                      {Period::Test, runInk(stored)}}) {
        if (const Predictions part = all.within(stored.run->periodsOf(point.name).of(period));
            !part.days.empty()) {
            panel.traces.push_back({.name = labelOf(period),
                                    .mark = Mark::Dots,
                                    .ink = ink,
                                    .x = toStdVector(part.measured),
                                    .y = toStdVector(part.predicted)});
        }
    }
    Figure figure = aboutPrediction(Message::tr("%1, predicted by %2 against measured"), point, stored);
    panel.title = addFittedLine(panel, all.within(stored.run->periodsOf(point.name).test));
    figure.panels = {std::move(panel)};
    return figure;
}

Figure periodsFigure(const Point& point, DamType type, const Periods& periods) {
    Panel panel = timePanel(readingTitle(point, type));
    panel.traces = {timeTrace(Message::verbatim(point.name), {Ink::Text}, point.daily())};
    panel.spans = periodSpans(periods);
    const auto addHandle = [&](Day day, const Message& label, const char* name) {
        panel.guides.push_back({.x = day,
                                .label = label.arg(isoDate(day)),
                                .ink = seriesInk(0),
                                .stroke = Stroke::Heavy,
                                .handle = name});
    };
    addHandle(periods.train.first, Message::tr("Calibration from %1"), "train-from");
    addHandle(periods.test.first, Message::tr("Test from %1"), "test-from");
    addHandle(periods.test.last, Message::tr("Test to %1"), "test-to");
    return {.title = Message::tr("Periods of the next run"),
            .panels = {std::move(panel)},
            .notes = {Message::tr("Drag the three lines, for instance to leave out the first filling. The "
                                  "last fifth of calibration serves for validation.")}};
}

} // namespace plumbline
