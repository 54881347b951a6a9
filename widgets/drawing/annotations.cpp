#include "widgets/drawing/annotations.h"

#include "widgets/drawing/label_placement.h"
#include "widgets/drawing/marks.h"
#include "widgets/state/text.h"

#include <cmath>

namespace plumbline {
namespace {

constexpr int headingHeight = 15;

/// In a stack of panels, only the first writes a label that they all have.
template <class Item>
bool isLabelledHere(const PanelArea& area, const Item& item, std::vector<Item> Panel::* items) {
    return !item.label.empty() &&
           (area.above == nullptr ||
            std::ranges::find(area.above->*items, item.label, &Item::label) == (area.above->*items).end());
}

bool namesSpans(const PanelArea& area) {
    return std::ranges::any_of(area.panel->spans,
                               [&](const Span& span) { return isLabelledHere(area, span, &Panel::spans); });
}

QRectF boundsOf(const Span& span, const PanelArea& area) {
    const QRectF whole = area.rect->rect();
    return QRectF(QPointF(area.x().coordToPixel(span.from), whole.top()),
                  QPointF(area.x().coordToPixel(span.to), whole.bottom()))
        .normalized()
        .intersected(whole);
}

struct PanelLabel {
    LabelRequest request;
    QString text;
    Ink ink{Ink::Text};
};

void addSampleLabels(std::vector<PanelLabel>& labels, const Scene& scene, const PanelArea& area,
                     const QFontMetricsF& metrics) {
    for (const Trace& trace : area.panel->traces) {
        const bool marked = trace.mark == Mark::Markers || trace.mark == Mark::LineWithMarkers;
        if (trace.mark == Mark::Cells || (trace.labels.empty() && !marked)) {
            continue;
        }
        for (std::size_t i = 0; i < trace.x.size(); ++i) {
            if (!std::isfinite(trace.x[i] + trace.y[i])) {
                continue;
            }
            const QString text = trace.labels.empty()
                                     ? QString()
                                     : metrics.elidedText(translated(trace.labels[i]), Qt::ElideMiddle, 160);
            const bool selected = !trace.points.empty() && trace.points[i] == scene.selectedPoint;
            const double clearance = markerRadius(trace, scene.style) + (selected ? 4 : 0.5);
            PanelLabel label{
                {area.pixel(trace, i), text.isEmpty() ? QSizeF() : metrics.size(0, text), clearance}, text};
            if (trace.mark == Mark::Text) {
                label.request.clearance = 0;
                label.ink = trace.ink;
            }
            labels.insert(selected ? labels.begin() : labels.end(), label);
        }
    }
}

void addGuideLabels(std::vector<PanelLabel>& labels, const PanelArea& area, const QFontMetricsF& metrics) {
    const QRectF bounds = area.rect->rect();
    for (const Guide& guide : area.panel->guides) {
        if (guide.x ? !isLabelledHere(area, guide, &Panel::guides) : guide.label.empty()) {
            continue;
        }
        const QString text = metrics.elidedText(translated(guide.label), Qt::ElideRight, 220);
        const QSizeF size = metrics.size(0, text);
        // A level's label is anchored so near the edge that its first free place is above the line.
        const QPointF anchor =
            guide.x ? QPointF(area.x().coordToPixel(*guide.x), bounds.top() + size.height())
                    : QPointF(bounds.right() - size.width() / 2 - 3,
                              area.y().coordToPixel(guide.y.value_or(0)) - size.height() / 2 - 1);
        labels.push_back({{anchor, size, guide.x ? 2.0 : 0.0}, text, guide.ink});
    }
}

} // namespace

void paintSpans(QPainter& painter, const Scene& scene, const PanelArea& area) {
    for (const Span& span : area.panel->spans) {
        painter.fillRect(boundsOf(span, area), scene.style.colour(span.ink, 0.1));
    }
}

void paintGuides(QPainter& painter, const Scene& scene, const PanelArea& area) {
    const QRectF bounds = area.rect->rect();
    for (const Guide& guide : area.panel->guides) {
        painter.setPen(scene.style.pen(guide.ink, guide.stroke));
        if (guide.x && area.x().range().contains(*guide.x)) {
            const double x = std::round(area.x().coordToPixel(*guide.x));
            painter.drawLine(QPointF(x, bounds.top()), QPointF(x, bounds.bottom()));
            if (!guide.handle.empty() && !scene.style.isForPaper()) {
                painter.setPen(QPen(scene.style.colour(guide.ink), 1));
                painter.setBrush(scene.style.background());
                painter.drawRoundedRect(QRectF(x - 3, bounds.bottom() - 22, 6, 18), 3, 3);
            }
        }
        if (guide.y && area.y().range().contains(*guide.y)) {
            const double y = std::round(area.y().coordToPixel(*guide.y));
            painter.drawLine(QPointF(bounds.left(), y), QPointF(bounds.right(), y));
        }
    }
}

void paintLabels(QPainter& painter, const Scene& scene, const PanelArea& area) {
    painter.setFont(scene.style.font(TextSize::Small));
    const QFontMetricsF metrics(painter.font());
    std::vector<PanelLabel> labels;
    addSampleLabels(labels, scene, area, metrics);
    addGuideLabels(labels, area, metrics);
    std::vector<LabelRequest> requests;
    std::ranges::transform(labels, std::back_inserter(requests), &PanelLabel::request);

    const auto places = placeLabels(requests, area.rect->rect());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (!places[i]) {
            continue;
        }
        const QRectF& place = *places[i];
        QLineF leader = leaderTo(requests[i].anchor, place);
        if (leader.length() > requests[i].clearance + 7) {
            leader.setLength(leader.length() - requests[i].clearance);
            painter.setPen(QPen(scene.style.colour({Ink::Muted}), 0.5));
            painter.drawLine(leader);
        }
        QColor backing = scene.style.background();
        backing.setAlphaF(0.75F);
        painter.fillRect(place.adjusted(0, 1, 0, -1), backing);
        painter.setPen(scene.style.colour(labels[i].ink));
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, labels[i].text);
    }
}

int headroomOf(const PanelArea& area) {
    return 6 + (area.panel->title.empty() ? 0 : headingHeight) + (namesSpans(area) ? headingHeight - 6 : 0);
}

void paintHeadings(QPainter& painter, const Scene& scene, const PanelArea& area) {
    QRectF row = area.rect->rect();
    row.setHeight(headingHeight);
    row.translate(0, -headingHeight);
    painter.setFont(scene.style.font(TextSize::Small));
    painter.setPen(scene.style.colour({Ink::Muted}));
    for (const Span& span : area.panel->spans) {
        const QRectF bounds = boundsOf(span, area);
        const QString name = translated(span.label);
        if (isLabelledHere(area, span, &Panel::spans) &&
            painter.fontMetrics().horizontalAdvance(name) < bounds.width()) {
            painter.drawText(QRectF(bounds.left(), row.top(), bounds.width(), row.height()), Qt::AlignCenter,
                             name);
        }
    }
    row.translate(0, namesSpans(area) ? 4 - headingHeight : -2);
    painter.setFont(scene.style.font(TextSize::Normal));
    painter.setPen(scene.style.colour({Ink::Text}));
    painter.drawText(
        row, Qt::AlignLeft | Qt::AlignVCenter,
        painter.fontMetrics().elidedText(translated(area.panel->title), Qt::ElideRight, area.rect->width()));
}

} // namespace plumbline
