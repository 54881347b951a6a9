#include "core/figures/readings_figure.h"

#include "core/figures/line_readings.h"
#include "core/figures/load_figures.h"
#include "core/figures/traces.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Water follows the water, and concrete the weather. More than three panels would squeeze the point's own.
std::vector<const Load*> loadsShownWith(const Record& record, const Point& point) {
    using enum LoadKind;
    const bool isWater =
        point.kind.quantity == Quantity::PiezometricLevel || point.kind.quantity == Quantity::Seepage;
    std::vector<const Load*> loads;
    for (const LoadKind kind : isWater ? std::vector{Level, Tailwater, Rain} : std::vector{Level, Air}) {
        if (const Load* load = record.load(kind)) {
            loads.push_back(load);
        }
    }
    return loads;
}

Message shortLabelOf(const Load& load) {
    switch (load.kind) {
    case LoadKind::Level:
        return Message::tr("Level");
    case LoadKind::Air:
        return Message::tr("Air");
    case LoadKind::Tailwater:
        return Message::tr("Tailwater");
    case LoadKind::Rain:
    case LoadKind::Thermometer:
    case LoadKind::Other:
        break;
    }
    return load.label();
}

Panel loadPanel(const Load& load, DayRange span) {
    Panel panel = timePanel(withUnit(shortLabelOf(load), load.unit));
    const bool summed = load.aggregate == DailyAggregate::Sum;
    panel.traces.push_back(
        timeTrace(load.label(), loadInk(load.kind), load.daily(span), summed ? Mark::Stems : Mark::Line));
    return panel;
}

Figure processLines(const Record& record, const std::vector<const Point*>& points,
                    const std::vector<const Load*>& loads) {
    Figure figure;
    DayRange span = points.empty() ? DayRange{} : DayRange{latestDay, earliestDay};
    for (int index = 0; const Point* point : points) {
        const DailySeries readings = point->daily();
        if (readings.empty()) {
            continue;
        }
        span = {std::min(span.first, readings.days.front()), std::max(span.last, readings.days.back())};
        const Message title = readingTitle(*point, record.damType);
        auto panel = std::ranges::find(figure.panels, title, [](const Panel& one) { return one.y.title; });
        if (panel == figure.panels.end()) {
            panel = figure.panels.insert(panel, timePanel(title, points.size() > 1 ? 3 : 2));
        }
        panel->traces.push_back(timeTrace(Message::verbatim(point->name),
                                          points.size() > 1 ? seriesInk(index++) : Ink{Ink::Text}, readings));
    }
    if (span.empty()) {
        throw Error(
            Message::tr("%1 has no readings. Import some, or remove its masks.").arg(points.front()->name));
    }
    for (const Load* load : loads) {
        figure.panels.push_back(loadPanel(*load, span));
        figure.panels.back().traces.front().inLegend = points.size() < 2;
    }
    for (Panel& panel : figure.panels) {
        panel.guides = eventGuides(record, points.size() == 1 ? points.front()->name : "");
    }
    const auto hasFirstsSense = [&](const Point* point) {
        return point->positiveSense == points.front()->positiveSense;
    };
    if (!points.empty() && std::ranges::all_of(points, hasFirstsSense)) {
        figure.notes = senseNotes(*points.front());
    }
    return figure;
}

} // namespace

std::vector<Message> senseNotes(const Point& point) {
    if (point.positiveSense == Sense::Unstated) {
        return {};
    }
    return {Message::tr("Positive sense: %1.").arg(labelOf(point.positiveSense))};
}

Figure readingsFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    Figure figure = processLines(subject.record(), {&point}, loadsShownWith(subject.record(), point));
    figure.title = Message::tr("Process line of %1").arg(point.name);
    return figure;
}

Figure overlayFigure(const FigureSubject& subject) {
    constexpr std::size_t mostSeries = 40;
    const Record& record = subject.record();
    const InstrumentLine chosen =
        subject.series.empty() ? lineOf(subject) : InstrumentLine{{}, subject.series};
    if (chosen.points.size() > mostSeries) {
        throw Error(
            Message::tr("%1 process lines cannot be told apart. Choose at most %2, or look at the heat map.")
                .arg(chosen.points.size())
                .arg(mostSeries));
    }
    std::vector<const Point*> points;
    std::vector<const Load*> loads;
    for (const std::string& name : chosen.points) {
        if (const Load* load = record.findLoad(record.instrument(name).name)) {
            loads.push_back(load);
        } else {
            points.push_back(&record.point(name));
        }
    }
    Figure figure =
        processLines(record, points, loads.empty() ? loadsShownWith(record, *points.front()) : loads);
    figure.title = chosen.name.empty() ? Message::tr("Process lines")
                                       : Message::tr("Process lines of %1").arg(chosen.name);
    return figure;
}

} // namespace plumbline
