#pragma once

#include <QPolygonF>
#include <QRectF>

namespace plumbline {

/// The pieces of a line that lie inside `bounds`. It also breaks at any point that is not finite.
/// Qt's SVG generator ignores a painter's clipping, so lines are cut before they are drawn.
QList<QPolygonF> piecesInside(const QPolygonF& line, const QRectF& bounds);

} // namespace plumbline
