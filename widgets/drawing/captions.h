#pragma once

#include "widgets/drawing/scene.h"

namespace plumbline {

/// The pixels that the title, the legend and the notes take on paper of that width.
int captionsHeight(const Figure& figure, double width);

/// A strip across the canvas, as tall as its content needs at the canvas's width.
class Caption : public QCPLayoutElement {
public:
    enum Content {
        Head, ///< The title. Either holds the legend and the colour scale, as the figure says.
        Foot  ///< The notes.
    };

    Caption(QCustomPlot* plot, const Scene& scene, Content content);

    QSize minimumOuterSizeHint() const override;
    QSize maximumOuterSizeHint() const override;

private:
    void draw(QCPPainter* painter) override;
    /// Returns the height. It paints only if given a painter.
    int layOut(QPainter* painter) const;

    const Scene& m_scene;
    Content m_content;
};

/// Lays a strip out from the top of `room`, and returns its height. It paints only if given a painter.
int setCaption(QPainter* painter, const Figure& figure, const Style& style, Caption::Content content,
               const QRectF& room);

} // namespace plumbline
