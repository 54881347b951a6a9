#include "widgets/drawing/figure_view.h"

#include "widgets/drawing/read_out.h"

#include <cmath>

namespace plumbline {
namespace {

std::string handleAt(const PanelArea& area, QPointF pointer) {
    for (const Guide& guide : area.panel->guides) {
        if (guide.x && !guide.handle.empty() &&
            std::abs(area.x().coordToPixel(*guide.x) - pointer.x()) <= 6) {
            return guide.handle;
        }
    }
    return {};
}

std::string pointAt(const PanelArea& area, QPointF pointer) {
    const std::optional<PlottedSample> sample = sampleAt(area, pointer);
    return sample && !sample->trace->points.empty() ? sample->trace->points[sample->index] : std::string();
}

/// In the axes' units, and never beyond their ends.
QPointF placeUnder(const PanelArea& area, QPointF pointer) {
    const auto along = [](const QCPAxis& axis, double pixel) {
        return std::clamp(axis.pixelToCoord(pixel), axis.range().lower, axis.range().upper);
    };
    return {along(area.x(), pointer.x()), along(area.y(), pointer.y())};
}

/// The pixels between the ends of the axes.
QRectF shownPixels(const PanelArea& area) {
    return QRectF(area.pixel(area.x().range().lower, area.y().range().lower),
                  area.pixel(area.x().range().upper, area.y().range().upper))
        .normalized();
}

} // namespace

FigureView::FigureView(QWidget* parent)
    : Canvas(lookOf(QApplication::palette()), parent),
      m_readOut(new QLabel(this)),
      m_marked(new QRubberBand(QRubberBand::Rectangle, this)) {
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_readOut->setObjectName("readOut");
    m_readOut->setTextFormat(Qt::PlainText);
    m_readOut->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_readOut->hide();
    m_marked->hide();
}

void FigureView::resetZoom() {
    showEverything();
    if (std::ranges::any_of(figure().panels,
                            [](const Panel& panel) { return panel.x.scale == Scale::Calendar; })) {
        setDays({});
        emit daysChanged({});
    }
}

void FigureView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        setLook(lookOf(QApplication::palette()));
    }
    Canvas::changeEvent(event);
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    m_readOut->hide();
}

void FigureView::wheelEvent(QWheelEvent* event) {
    const QPointF pointer = event->position();
    const PanelArea* area = areaAt(pointer);
    event->setAccepted(area != nullptr);
    if (area != nullptr) {
        const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
        const QRectF shown = shownPixels(*area);
        m_readOut->hide();
        showPixels(*area, {pointer + (shown.topLeft() - pointer) * factor, shown.size() * factor});
    }
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    const QPointF pointer = event->position();
    if (const PanelArea* area = areaAt(pointer); area != nullptr && event->button() == Qt::LeftButton) {
        m_drag = {.panel = static_cast<std::size_t>(area - areas().data()),
                  .start = pointer,
                  .last = pointer,
                  .handle = handleAt(*area, pointer),
                  .point = m_pointsMovable ? pointAt(*area, pointer) : std::string(),
                  .marking = event->modifiers().testFlag(Qt::ShiftModifier)};
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pointer = event->position();
    if (!m_drag || m_drag->panel >= areas().size()) {
        hover(pointer);
        return;
    }
    m_drag->moved = m_drag->moved || (pointer - m_drag->start).manhattanLength() > 4;
    if (!m_drag->moved) {
        return;
    }
    m_readOut->hide();
    const PanelArea& area = areas()[m_drag->panel];
    const QRect bounds = area.rect->rect();
    const QPointF step = pointer - std::exchange(m_drag->last, pointer);
    if (m_drag->marking) {
        m_marked->setGeometry(
            QRectF(QPointF(m_drag->start.x(), bounds.top()), QPointF(pointer.x(), bounds.bottom()))
                .normalized()
                .toRect()
                .intersected(bounds));
        m_marked->show();
    } else if (!m_drag->handle.empty()) {
        moveGuides(m_drag->handle,
                   area.x().pixelToCoord(std::clamp<double>(pointer.x(), bounds.left(), bounds.right())));
    } else if (!m_drag->point.empty()) {
        moveMarkers(m_drag->point, placeUnder(area, pointer));
    } else {
        showPixels(area, shownPixels(area).translated(-step));
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    m_marked->hide();
    if (!drag || drag->panel >= areas().size()) {
        return;
    }
    const PanelArea& area = areas()[drag->panel];
    const QPointF pointer = event->position();
    const double x = placeUnder(area, pointer).x();
    if (!drag->moved) {
        const std::string point = pointAt(area, pointer);
        emit clicked(static_cast<int>(drag->panel), x, area.y().pixelToCoord(pointer.y()));
        if (!point.empty()) {
            emit pointClicked(point);
        }
    } else if (drag->marking) {
        const QCPRange marked(area.x().pixelToCoord(drag->start.x()), x);
        emit rangeMarked(marked.lower, marked.upper);
    } else if (!drag->handle.empty()) {
        emit guideMoved(drag->handle, x);
    } else if (!drag->point.empty()) {
        emit pointMoved(drag->point, x, placeUnder(area, pointer).y());
    }
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    resetZoom();
}

const PanelArea* FigureView::areaAt(QPointF pointer) const {
    const auto found = std::ranges::find_if(
        areas(), [&](const PanelArea& area) { return area.rect->rect().contains(pointer.toPoint()); });
    return found == areas().end() ? nullptr : &*found;
}

void FigureView::hover(QPointF pointer) {
    const PanelArea* area = areaAt(pointer);
    const QString text = area != nullptr ? readOut(figure(), *area, pointer) : QString();
    setCursor(area == nullptr                     ? Qt::ArrowCursor
              : !handleAt(*area, pointer).empty() ? Qt::SplitHCursor
              : !pointAt(*area, pointer).empty()  ? Qt::PointingHandCursor
                                                  : Qt::CrossCursor);
    m_readOut->setText(text);
    m_readOut->adjustSize();
    const QSize size = m_readOut->size();
    const QPoint at = pointer.toPoint();
    m_readOut->move(
        std::max(0, at.x() + 14 + size.width() < width() ? at.x() + 14 : at.x() - 14 - size.width()),
        std::max(0, std::min(at.y() + 14, height() - size.height())));
    m_readOut->setVisible(!text.isEmpty());
}

void FigureView::showPixels(const PanelArea& area, const QRectF& pixels) {
    const QCPRange x = QCPRange(area.x().pixelToCoord(pixels.left()), area.x().pixelToCoord(pixels.right()))
                           .bounded(area.wholeX.lower, area.wholeX.upper);
    const QCPRange y(area.y().pixelToCoord(pixels.top()), area.y().pixelToCoord(pixels.bottom()));
    const bool whole = x.size() >= area.wholeX.size() * 0.999;
    if (area.panel->x.scale == Scale::Calendar) {
        if (x.size() >= 7) {
            const DayRange days =
                whole ? DayRange{} : DayRange{qRound(x.lower), qRound(x.lower) + qRound(x.size())};
            setDays(days);
            emit daysChanged(days);
        }
    } else if (x.size() >= area.wholeX.size() / 1000) {
        showRange(area, whole ? area.wholeX : x);
        if (!whole && area.above == nullptr && !area.sharesWithBelow) {
            area.y().setRange(y);
        }
    }
}

} // namespace plumbline
