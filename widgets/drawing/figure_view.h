#pragma once

#include "widgets/drawing/canvas.h"

namespace plumbline {

/// A figure on the screen. It follows the theme and reads values out under the pointer.
/// The wheel zooms, dragging pans, Shift and dragging marks a range of x, and a double click shows
/// everything.
class FigureView : public Canvas {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    /// Undoes zooming and panning.
    void resetZoom();
    /// While this is on, dragging a marker moves it instead of panning.
    void setPointsMovable(bool movable) { m_pointsMovable = movable; }

signals:
    /// The user has zoomed or panned a calendar axis.
    void daysChanged(plumbline::DayRange days);
    /// A click on a sample that stands for a measuring point.
    void pointClicked(const std::string& name);
    /// Any click in a panel, in its axes' units.
    void clicked(int panel, double x, double y);
    void guideMoved(const std::string& handle, double x);
    void pointMoved(const std::string& name, double x, double y);
    void rangeMarked(double from, double to);

private:
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    /// A drag in progress. It holds no pointer, since the figure may be replaced meanwhile.
    struct Drag {
        std::size_t panel = 0;
        QPointF start;
        QPointF last;
        std::string handle;
        std::string point;
        bool marking = false;
        bool moved = false;
    };

    const PanelArea* areaAt(QPointF pointer) const;
    void hover(QPointF pointer);
    /// Shows the part of a panel that now lies in a rectangle of pixels.
    void showPixels(const PanelArea& area, const QRectF& pixels);

    std::optional<Drag> m_drag;
    bool m_pointsMovable = false;
    QLabel* m_readOut;
    QRubberBand* m_marked;
};

} // namespace plumbline
