#include "widgets/drawing/label_placement.h"

#include <algorithm>
#include <array>

namespace plumbline {
namespace {

std::vector<QRectF> candidatesFor(const LabelRequest& label) {
    QRectF centred(QPointF(), label.size);
    centred.moveCenter(label.anchor);
    if (label.clearance == 0) {
        return {centred};
    }
    constexpr std::array<QPointF, 8> directions{
        {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};
    std::vector<QRectF> candidates;
    for (const double further : {1.0, 9.0, 20.0, 33.0, 48.0}) {
        const double gap = label.clearance + further;
        for (const QPointF direction : directions) {
            candidates.push_back(centred.translated(direction.x() * (gap + label.size.width() / 2),
                                                    direction.y() * (gap + label.size.height() / 2)));
        }
    }
    return candidates;
}

} // namespace

std::vector<std::optional<QRectF>> placeLabels(const std::vector<LabelRequest>& labels,
                                               const QRectF& bounds) {
    std::vector<QRectF> taken;
    for (const LabelRequest& label : labels) {
        const QPointF reach(label.clearance, label.clearance);
        taken.emplace_back(label.anchor - reach, label.anchor + reach);
    }
    const auto isFree = [&](const QRectF& place) {
        return bounds.contains(place) &&
               std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); });
    };
    std::vector<std::optional<QRectF>> places;
    for (const LabelRequest& label : labels) {
        const std::vector<QRectF> candidates = candidatesFor(label);
        const auto found = std::ranges::find_if(candidates, isFree);
        if (found == candidates.end() || !bounds.contains(label.anchor)) {
            places.emplace_back();
        } else {
            places.emplace_back(*found);
            taken.push_back(*found);
        }
    }
    return places;
}

} // namespace plumbline
