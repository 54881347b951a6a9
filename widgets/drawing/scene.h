#pragma once

#include "widgets/drawing/style.h"

#include <qcustomplot.h>

namespace plumbline {

/// What the parts of a canvas draw, and how.
struct Scene {
    Figure figure;
    Style style;
    std::string selectedPoint;
};

/// One panel on a canvas.
struct PanelArea {
    const Panel* panel = nullptr;
    const Panel* above = nullptr; ///< The panel above, if the two share their x axis.
    bool sharesWithBelow = false;
    QCPAxisRect* rect = nullptr;
    QCPRange wholeX;

    QCPAxis& x() const { return *rect->axis(QCPAxis::atBottom); }
    QCPAxis& y() const { return *rect->axis(QCPAxis::atLeft); }
    QPointF pixel(double atX, double atY) const { return {x().coordToPixel(atX), y().coordToPixel(atY)}; }
    QPointF pixel(const Trace& trace, std::size_t sample) const {
        return pixel(trace.x[sample], trace.y[sample]);
    }
};

/// Something that a function paints, on one of a plot's layers.
class Painting : public QCPLayerable {
public:
    /// The plot owns it. If `clip` is null it may paint anywhere.
    Painting(QCustomPlot* plot, const QString& layer, QCPAxisRect* clip, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), m_clip(clip), m_paint(std::move(paint)) {}

private:
    QRect clipRect() const override { return m_clip != nullptr ? m_clip->rect() : QCPLayerable::clipRect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

    QCPAxisRect* m_clip;
    std::function<void(QPainter&)> m_paint;
};

} // namespace plumbline
