#include "core/figures/availability_figure.h"

#include "core/figures/load_figures.h"
#include "core/figures/traces.h"

namespace plumbline {
namespace {

/// Adds an instrument's stretches of readings to the trace, at height `row`.
void addStretches(Trace& trace, const Instrument& instrument, int row, const std::string& point) {
    const DailySeries daily = instrument.daily();
    const Trace line = timeTrace({}, {}, daily);
    const auto isRead = [&](std::size_t i) { return i < line.y.size() && !std::isnan(line.y[i]); };
    const auto add = [&](double x, double y) {
        trace.x.push_back(x);
        trace.y.push_back(y);
        trace.points.push_back(point);
    };
    for (std::size_t i = 0; i < line.x.size(); ++i) {
        // A sample every year or so keeps a long stretch in a figure that is cut to a time window.
        const bool anchor = i == 0 || !isRead(i - 1) || !isRead(i + 1) || line.x[i] - trace.x.back() > 365;
        if (isRead(i) && anchor) {
            add(line.x[i], row);
        }
        if (isRead(i) && !isRead(i + 1)) {
            add(line.x[i], missing);
        }
    }
}

} // namespace

Figure availabilityFigure(const FigureSubject& subject) {
    const Record& record = subject.record();
    Panel panel = timePanel({});
    std::vector<std::string> names;
    const auto addTrace = [&](Message name, Ink ink) -> Trace& {
        return panel.traces.emplace_back(Trace{.name = std::move(name), .ink = ink, .stroke = Stroke::Heavy});
    };
    const auto addRow = [&](Trace& trace, const Instrument& instrument, const std::string& point) {
        addStretches(trace, instrument, static_cast<int>(names.size()), point);
        names.push_back(instrument.name);
    };
    for (const Load& load : record.loads) {
        addRow(addTrace(load.label(), loadInk(load.kind)), load, {});
    }
    for (int index = 0; const PointFamily& family : record.families()) {
        Trace& trace =
            addTrace(family.label(record.damType), index == 0 ? Ink{Ink::Text} : seriesInk(index + 1));
        ++index;
        for (const Point& point : record.points) {
            if (point.family() == family) {
                addRow(trace, point, point.name);
            }
        }
    }
    panel.y = categoryAxis(names);
    panel.y.reversed = true;
    return {
        .title = Message::tr("When each instrument has readings"),
        .panels = {panel},
        .notes = {Message::tr(
            "A line breaks where readings are missing or masked for over four times their usual interval.")}};
}

} // namespace plumbline
