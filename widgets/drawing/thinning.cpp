#include "widgets/drawing/thinning.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

QPointF snapped(QPointF pixel) {
    constexpr double steps = 16;
    return {std::round(pixel.x() * steps) / steps, std::round(pixel.y() * steps) / steps};
}

QPolygonF thinned(const QPolygonF& corners) {
    constexpr double columnsPerPixel = 3;
    constexpr qsizetype fewCorners = 500; // A shorter line may well run up and down.
    const auto columnOf = [](QPointF corner) { return std::floor(corner.x() * columnsPerPixel); };
    if (corners.size() <= fewCorners) {
        return corners;
    }
    QPolygonF kept;
    for (auto first = corners.begin(); first != corners.end();) {
        const auto end = std::find_if(first, corners.end(),
                                      [&](QPointF corner) { return columnOf(corner) != columnOf(*first); });
        const auto [top, bottom] =
            std::minmax_element(first, end, [](QPointF one, QPointF other) { return one.y() < other.y(); });
        kept << snapped(*std::min(top, bottom));
        if (top != bottom) {
            kept << snapped(*std::max(top, bottom));
        }
        first = end;
    }
    return kept;
}

} // namespace plumbline
