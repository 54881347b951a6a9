#include "widgets/drawing/clipping.h"

#include <QLineF>

#include <cmath>
#include <optional>

namespace plumbline {
namespace {

/// By Liang and Barsky's method. Nothing if the segment lies outside, or has a gap at either end.
std::optional<QLineF> clippedSegment(const QLineF& segment, const QRectF& bounds) {
    double enters = 0;
    double leaves = 1;
    const auto narrow = [&](double start, double step, double least, double most) {
        if (step == 0) {
            return least <= start && start <= most;
        }
        const auto [first, second] = std::minmax({(least - start) / step, (most - start) / step});
        enters = std::max(enters, first);
        leaves = std::min(leaves, second);
        return std::isfinite(step) && enters <= leaves;
    };
    if (!narrow(segment.x1(), segment.dx(), bounds.left(), bounds.right()) ||
        !narrow(segment.y1(), segment.dy(), bounds.top(), bounds.bottom())) {
        return {};
    }
    return QLineF(segment.pointAt(enters), segment.pointAt(leaves));
}

} // namespace

QList<QPolygonF> piecesInside(const QPolygonF& line, const QRectF& bounds) {
    QList<QPolygonF> pieces;
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (const std::optional<QLineF> segment = clippedSegment({line[i - 1], line[i]}, bounds)) {
            if (pieces.empty() || pieces.back().back() != segment->p1()) {
                pieces.emplace_back() << segment->p1();
            }
            pieces.back() << segment->p2();
        }
    }
    return pieces;
}

} // namespace plumbline
