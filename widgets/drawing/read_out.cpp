#include "widgets/drawing/read_out.h"

#include "widgets/drawing/axes.h"
#include "widgets/state/text.h"

#include <cmath>

namespace plumbline {
namespace {

constexpr double pointerReach = 12;

double distanceTo(const PanelArea& area, const PlottedSample& sample, QPointF pointer) {
    const Trace& trace = *sample.trace;
    const double x = trace.x[sample.index];
    const double y = trace.y[sample.index];
    const double atX = area.x().pixelToCoord(pointer.x());
    const double atY = area.y().pixelToCoord(pointer.y());
    const bool inside =
        (trace.mark == Mark::Cells && std::abs(atX - x) <= trace.cellWidth / 2 && std::abs(atY - y) <= 0.5) ||
        (trace.mark == Mark::Bars && std::abs(atX - x) <= trace.width / 2) ||
        (trace.mark == Mark::HorizontalBars && std::abs(atY - y) <= trace.width / 2);
    return inside ? 0 : QLineF(area.pixel(x, y), pointer).length();
}

QString namedValue(const Message& name, const QString& value) {
    return name.empty() ? value : translated(Message::tr("%1: %2").arg(name).arg(verbatim(value)));
}

QString dayReadOut(const PanelArea& area, double pointerX) {
    const Panel& panel = *area.panel;
    const double wanted = area.x().pixelToCoord(pointerX);
    double day = std::numeric_limits<double>::infinity();
    for (const Trace& trace : panel.traces) {
        for (std::size_t i = 0; !trace.scenery && i < trace.x.size(); ++i) {
            if (std::abs(trace.x[i] - wanted) < std::abs(day - wanted) && !std::isnan(trace.y[i])) {
                day = trace.x[i];
            }
        }
    }
    if (!area.x().range().contains(day)) {
        return {};
    }
    QStringList lines{valueText(panel.x, day)};
    for (const Trace& trace : panel.traces) {
        const auto i = static_cast<std::size_t>(std::ranges::find(trace.x, day) - trace.x.begin());
        if (!trace.scenery && i < trace.x.size() && lines.size() <= 16) {
            const QString upper =
                trace.upper.empty() ? QString() : " … " + valueText(panel.y, trace.upper[i]);
            lines << namedValue(trace.name, valueText(panel.y, trace.y[i]) + upper);
        }
    }
    return lines.join('\n');
}

} // namespace

std::optional<PlottedSample> sampleAt(const PanelArea& area, QPointF pointer) {
    std::optional<PlottedSample> nearest;
    double least = pointerReach;
    for (const Trace& trace : area.panel->traces) {
        for (std::size_t i = 0; !trace.scenery && i < trace.x.size(); ++i) {
            if (const double distance = distanceTo(area, {&trace, i}, pointer); distance <= least) {
                least = distance;
                nearest = {&trace, i};
            }
        }
    }
    return nearest;
}

QString readOut(const Figure& figure, const PanelArea& area, QPointF pointer) {
    const Panel& panel = *area.panel;
    if (panel.x.scale == Scale::Calendar && !figure.shading) {
        return dayReadOut(area, pointer.x());
    }
    const std::optional<PlottedSample> sample = sampleAt(area, pointer);
    if (!sample) {
        return {};
    }
    const auto [trace, i] = *sample;
    QStringList lines{trace->labels.empty() ? QString() : translated(trace->labels[i])};
    if (figure.shading && !trace->shades.empty() && figure.shading->ramp != Ramp::Seasons) {
        lines << namedValue(figure.shading->title, valueText({}, trace->shades[i]));
    } else {
        lines << translated(trace->name);
    }
    for (const auto& [axis, value] : {std::pair(&panel.x, trace->x[i]), std::pair(&panel.y, trace->y[i])}) {
        if (axis->scale != Scale::Hidden) {
            lines << namedValue(axis->title, valueText(*axis, value));
        }
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join('\n');
}

} // namespace plumbline
