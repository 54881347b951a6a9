#include "core/figures/watch_figures.h"

#include "core/figures/load_figures.h"
#include "core/figures/readings_figure.h"
#include "core/figures/traces.h"
#include "core/study/explanation.h"
#include "core/watch/corrected.h"
#include "core/watch/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Predictions that are split into parts, and what made them.
struct Split {
    Predictions predictions;
    Message source;
    bool published = false;
};

Split splitOf(const FigureSubject& subject) {
    const Point& point = subject.point();
    Split split;
    if (const AdoptedModel* model = subject.project->surveillance.modelOf(point.name);
        model && subject.runs.empty()) {
        split = {model->frozen.predict(subject.record(), DayRange{}), Message::tr("the adopted model")};
    } else {
        const StoredRun stored = subject.run();
        split = {predictionsToSplit(*stored.run, subject.record(), point.name), runLabel(stored),
                 stored.run->request.protocol == Protocol::Published};
    }
    if (split.predictions.parts.empty()) {
        throw Error(
            Message::tr("The predictions of %1 are not split by cause. Use the recommended recipe, or a "
                        "linear one that reads the loads alone.")
                .arg(split.source));
    }
    return split;
}

} // namespace

Figure partsFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const Split split = splitOf(subject);
    const Predictions& all = split.predictions;
    Figure figure{
        .title = Message::tr("The parts of %1, by %2").arg(point.name).arg(split.source),
        .notes = {Message::tr("These sum to the readings. The instrument's zero lies in the time effect.")},
        .published = split.published};
    const auto addPanel = [&](const Message& name, Ink ink, const VectorView& values, Mark mark) {
        Panel& panel = figure.panels.emplace_back(timePanel(withUnit(name, point.unit)));
        panel.traces = {timeTrace(name, ink, all.days, values, mark)};
        panel.traces.back().inLegend = false;
        panel.guides = eventGuides(subject.record(), point.name);
    };
    for (const auto& [kind, part] : all.parts) {
        const bool lasts = kind == FactorKind::Ageing;
        if (lasts || !part.isZero()) {
            addPanel(partLabel(kind), lasts ? Ink{Ink::Text} : factorInk(kind), part, Mark::Line);
        }
    }
    addPanel(Message::tr("Residual"), {Ink::Muted}, all.residuals(), Mark::Dots);
    return figure;
}

Figure driftFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const Split split = splitOf(subject);
    const Predictions& all = split.predictions;
    const DailySeries corrected = correctedReadings(all);
    Panel panel = timePanel(withUnit(Message::tr("Corrected reading"), point.unit));
    panel.traces = {timeTrace(Message::tr("Corrected reading"), {Ink::Muted}, corrected, Mark::Dots),
                    timeTrace(Message::tr("Irreversible part"), seriesInk(0), all.days,
                              all.parts.at(FactorKind::Ageing))};
    panel.guides = eventGuides(subject.record(), point.name);
    Message note = Message::tr("There are too few readings to estimate a drift.");
    if (const std::optional<Drift> drift =
            recentDrift(corrected.within({earliestDay, subject.window.last}))) {
        const auto [first, last] = drift->period;
        // Day by day, so that any period of it can be shown.
        Trace& line = panel.traces.emplace_back(
            Trace{.name = Message::tr("Recent drift"), .ink = seriesInk(1), .stroke = Stroke::Heavy});
        for (Day day = first; day <= last; ++day) {
            line.x.push_back(day);
            line.y.push_back(drift->lineOn(day));
        }
        note = Message::tr("Drift from %1 to %2: %3 a year, with a 95% interval from %4 to %5.")
                   .arg(isoDate(first))
                   .arg(isoDate(last))
                   .arg(signedAmount(drift->rate, point.unit))
                   .arg(signedAmount(drift->rate - drift->margin, {}))
                   .arg(signedAmount(drift->rate + drift->margin, {}));
    }
    return {.title = Message::tr("%1 without its reversible parts, by %2").arg(point.name).arg(split.source),
            .panels = {std::move(panel)},
            .notes = {note},
            .published = split.published};
}

Figure detectabilityFigure(const Record& record, const PointFamily& family, const DetectabilityStudy& study) {
    std::vector<Detectability> points = study.points;
    std::erase_if(points,
                  [&](const Detectability& one) { return record.point(one.point).family() != family; });
    if (points.empty()) {
        throw Error(Message::tr("No point of this kind could be tried. Choose another point."));
    }
    std::vector<std::string> names(points.size());
    std::ranges::transform(points, names.begin(), &Detectability::point);
    const std::string& unit = record.point(names.front()).unit;

    const auto panelOf = [&](const Message& title, double SmallestFaults::* fault) {
        Panel panel{.x = categoryAxis(names), .y = {.title = title, .from = 0}};
        const auto addMarkers = [&](const Message& name, Ink ink, SmallestFaults Detectability::* rule) {
            Trace& trace = panel.traces.emplace_back(
                Trace{.name = name, .mark = Mark::Markers, .ink = ink, .points = names});
            for (const Detectability& point : points) {
                trace.x.push_back(static_cast<double>(trace.x.size()));
                trace.y.push_back(point.*rule.*fault);
            }
        };
        addMarkers(Message::tr("HST, three in a row"), seriesInk(1), &Detectability::standard);
        addMarkers(Message::tr("At the same false alerts"), seriesInk(2), &Detectability::matched);
        addMarkers(Message::tr("As watched"), seriesInk(0), &Detectability::byDefault);
        return panel;
    };
    return {.title = Message::tr("Smallest step found within 5 readings, and drift within 180 days"),
            .panels = {panelOf(withUnit(Message::tr("Step"), unit), &SmallestFaults::step),
                       panelOf(withUnit(Message::tr("Drift a year"), unit), &SmallestFaults::drift)}};
}

Figure detectabilityFigureOf(const FigureSubject& subject, const Progress& progress) {
    const Record& record = subject.record();
    const PointFamily family = subject.point().family();
    return detectabilityFigure(
        record, family,
        measureDetectability(record, subject.project->surveillance, record.pointNames(family), progress));
}

} // namespace plumbline
