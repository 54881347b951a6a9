#include "core/figures/residual_checks.h"

#include "core/figures/traces.h"
#include "core/scoring/diagnostics.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

struct HeldOutResiduals {
    StoredRun stored;
    const Point& point;
    DailySeries residuals;

    Figure figure(const Message& title, std::vector<Panel> panels) const {
        const int columns = static_cast<int>(panels.size());
        return {.title = title.arg(point.name).arg(runName(stored)),
                .panels = std::move(panels),
                .columns = columns,
                .notes = {Message::tr("%1 held-out readings, from %2 to %3.")
                              .arg(residuals.size())
                              .arg(isoDate(residuals.days.front()))
                              .arg(isoDate(residuals.days.back()))},
                .published = stored.run->request.protocol == Protocol::Published};
    }
};

HeldOutResiduals heldOutResidualsOf(const FigureSubject& subject) {
    const StoredRun stored = subject.run();
    const Predictions heldOut =
        stored.run->resultOf(subject.point().name)
            ->predictions()
            .within({stored.run->periodsOf(subject.point().name).validation.first, latestDay});
    if (heldOut.days.size() < 8) {
        throw Error(
            Message::tr(
                "%1 has fewer than 8 held-out readings, too few to check. Train with a longer test period.")
                .arg(subject.point().name));
    }
    return {stored, subject.point(), {heldOut.days, toStdVector(heldOut.residuals())}};
}

Panel autocorrelationPanel(const HeldOutResiduals& held) {
    const DailySeries& residuals = held.residuals;
    const int interval = residuals.usualInterval();
    const int lags = std::min(60, static_cast<int>(residuals.size()) / 4);
    const Trace bars{
        .name = Message::tr("Autocorrelation"),
        .mark = Mark::Bars,
        .ink = runInk(held.stored),
        .x = toStdVector(Vector::LinSpaced(lags + 1, 0, lags * interval)),
        .y = toStdVector(autocorrelation(residuals.days, asVector(residuals.values), interval, lags)),
        .width = 0.6 * interval,
        .inLegend = false};
    const double limit = 1.96 / std::sqrt(residuals.size());
    const Trace noise{.name = Message::tr("95% range of independent noise"),
                      .mark = Mark::Band,
                      .ink = {Ink::Muted},
                      .x = {-0.5 * interval, (lags + 0.5) * interval},
                      .y = {-limit, -limit},
                      .upper = {limit, limit}};
    return {.x = {.title = Message::tr("Lag (days)"), .scale = Scale::Whole},
            .y = {.title = Message::tr("Autocorrelation")},
            .traces = {noise, bars},
            .guides = {zeroLine()}};
}

Panel normalPlotPanel(const HeldOutResiduals& held) {
    std::vector<double> sorted = held.residuals.values;
    std::ranges::sort(sorted);
    const Vector scores = normalScores(std::ssize(sorted));
    constexpr double upperQuartileScore = 0.6744897501960817;
    const double lower = quantile(asVector(sorted), 0.25);
    const double upper = quantile(asVector(sorted), 0.75);
    const double reach = scores.maxCoeff();
    const double rise = (upper - lower) / 2 * reach / upperQuartileScore;
    const Trace line{.name = Message::tr("Normal distribution"),
                     .ink = {Ink::Muted},
                     .stroke = Stroke::Dashed,
                     .x = {-reach, reach},
                     .y = {(lower + upper) / 2 - rise, (lower + upper) / 2 + rise}};
    const Trace dots{.name = Message::tr("Residuals"),
                     .mark = Mark::Dots,
                     .ink = runInk(held.stored),
                     .x = toStdVector(scores),
                     .y = sorted};
    return {.x = {.title = Message::tr("Normal score")},
            .y = {.title = withUnit(Message::tr("Residual"), held.point.unit)},
            .traces = {line, dots}};
}

} // namespace

Figure autocorrelationFigure(const FigureSubject& subject) {
    const HeldOutResiduals held = heldOutResidualsOf(subject);
    return held.figure(Message::tr("Autocorrelation of the residuals of %1, %2"),
                       {autocorrelationPanel(held)});
}

Figure normalPlotFigure(const FigureSubject& subject) {
    const HeldOutResiduals held = heldOutResidualsOf(subject);
    return held.figure(Message::tr("Normal plot of the residuals of %1, %2"), {normalPlotPanel(held)});
}

Figure residualChecksFigure(const FigureSubject& subject) {
    const HeldOutResiduals held = heldOutResidualsOf(subject);
    return held.figure(Message::tr("Autocorrelation and normal plot of the residuals of %1, %2"),
                       {autocorrelationPanel(held), normalPlotPanel(held)});
}

} // namespace plumbline
