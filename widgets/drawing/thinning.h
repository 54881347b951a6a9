#pragma once

#include <QPolygonF>

/// Decades of daily readings hold far more than paper can show, and a file pays for each.
namespace plumbline {

/// To a sixteenth of a pixel, which takes few digits to write.
QPointF snapped(QPointF pixel);

/// Of each stretch of corners that lie in one third of a pixel's width, the highest and the lowest.
QPolygonF thinned(const QPolygonF& corners);

} // namespace plumbline
