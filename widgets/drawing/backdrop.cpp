#include "widgets/drawing/backdrop.h"

namespace plumbline {

QImage BackdropCache::imageOf(const Backdrop& backdrop) {
    if (!m_picture.isSameObject(backdrop.picture)) {
        m_picture = backdrop.picture;
        m_image = QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(*m_picture)), "PNG");
    }
    return m_image;
}

void paintBackdrop(QPainter& painter, const PanelArea& area, const Backdrop& backdrop, const QImage& image) {
    const QRectF whole(area.pixel(backdrop.left, backdrop.top), area.pixel(backdrop.right, backdrop.bottom));
    // Only what lies inside the panel is drawn, since Qt's SVG ignores clipping.
    const QRectF shown = whole.intersected(area.rect->rect());
    const QTransform toImage =
        QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(shown, image, toImage.mapRect(shown.translated(-whole.topLeft())));
}

} // namespace plumbline
