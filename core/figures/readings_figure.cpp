#include "core/figures/readings_figure.h"

#include "core/figures/load_figures.h"
#include "core/figures/traces.h"

namespace plumbline {

std::vector<Message> senseNotes(const Point& point) {
    if (point.positiveSense == Sense::Unstated) {
        return {};
    }
    return {Message::tr("Positive sense: %1.").arg(labelOf(point.positiveSense))};
}

Figure readingsFigure(const FigureSubject& subject) {
    const Record& record = subject.record();
    const Point& point = subject.point();
    const DailySeries readings = point.daily();
    if (readings.empty()) {
        throw Error(Message::tr("%1 has no readings. Import some, or remove its masks.").arg(point.name));
    }

    Figure figure{.title = Message::tr("Process line of %1").arg(point.name), .notes = senseNotes(point)};
    const auto addPanel = [&](const Message& title, double height, Trace trace) {
        Panel& panel = figure.panels.emplace_back(timePanel(title, height));
        panel.traces.push_back(std::move(trace));
        panel.guides = eventGuides(record, point.name);
    };
    addPanel(readingTitle(point), 2, timeTrace(Message::verbatim(point.name), {Ink::Text}, readings));
    for (const LoadKind kind : {LoadKind::Level, LoadKind::Air}) {
        if (const Load* load = record.load(kind)) {
            addPanel(
                withUnit(kind == LoadKind::Level ? Message::tr("Level") : Message::tr("Air"), load->unit), 1,
                timeTrace(load->label(), loadInk(kind), load->daily(readings.span())));
        }
    }
    return figure;
}

} // namespace plumbline
