#pragma once

#include "widgets/drawing/scene.h"

namespace plumbline {

/// Keeps the last drawing decoded, since a figure is made afresh at every change.
class BackdropCache {
public:
    QImage imageOf(const Backdrop& backdrop);

private:
    Shared<std::string> m_picture;
    QImage m_image;
};

void paintBackdrop(QPainter& painter, const PanelArea& area, const Backdrop& backdrop, const QImage& image);

} // namespace plumbline
