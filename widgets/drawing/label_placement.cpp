#include "widgets/drawing/label_placement.h"

#include "widgets/drawing/clipping.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace plumbline {
namespace {

constexpr std::array<QPointF, 10> labelSides{
    {{1, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {0.5, 1}, {-0.5, 1}}};

QRectF placeBeside(const LabelRequest& label, QPointF side, double further) {
    const double gap = label.clearance + further;
    QRectF place(QPointF(), label.size);
    place.moveCenter(label.anchor + QPointF(side.x() * (gap + label.size.width() / 2),
                                            side.y() * (gap + label.size.height() / 2)));
    return place;
}

bool crosses(const QLineF& line, const QRectF& box) {
    const QRectF around = QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1);
    return around.intersects(box) && !piecesInside(QPolygonF({line.p1(), line.p2()}), box).empty();
}

class Placement {
public:
    Placement(const std::vector<LabelRequest>& labels, const QRectF& bounds)
        : m_labels(labels), m_bounds(bounds), m_places(labels.size()) {}

    const std::vector<std::optional<QRectF>>& places() const { return m_places; }

    /// Puts each label that still lacks a place on that side of its anchor, if it is free. Returns how many.
    int fill(QPointF side, double further) {
        int placed = 0;
        for (std::size_t i = 0; i < m_labels.size(); ++i) {
            const LabelRequest& label = m_labels[i];
            if (m_places[i] || label.size.isEmpty() || !m_bounds.contains(label.anchor)) {
                continue;
            }
            const QRectF place = placeBeside(label, label.clearance > 0 ? side : QPointF(), further);
            if (isFree(place, label)) {
                m_places[i] = place;
                m_taken.push_back(place.adjusted(-4, 0, 4, 0));
                if (further > 1) {
                    m_leaders.push_back(leaderTo(label.anchor, place));
                }
                ++placed;
            }
        }
        return placed;
    }

private:
    bool isFree(const QRectF& place, const LabelRequest& label) const {
        // A label keeps further from other markers than from its own, or it would seem to name them.
        const double x = place.center().x();
        const double y = place.center().y();
        const double halfWidth = place.width() / 2 + 4;
        const double halfHeight = place.height() / 2 + 4;
        const auto crowds = [&](const LabelRequest& other) {
            return std::abs(other.anchor.x() - x) <= halfWidth + other.clearance &&
                   std::abs(other.anchor.y() - y) <= halfHeight + other.clearance && other.clearance > 0 &&
                   other.anchor != label.anchor;
        };
        const QLineF leader = leaderTo(label.anchor, place);
        const auto isOnLeader = [&](const LabelRequest& other) {
            return other.clearance > 0 && QLineF(other.anchor, label.anchor).length() > 2 * other.clearance &&
                   crosses(leader, QRectF(other.anchor - QPointF(3, 3), QSizeF(6, 6)));
        };
        return m_bounds.contains(place) && std::ranges::none_of(m_labels, crowds) &&
               std::ranges::none_of(m_taken,
                                    [&](const QRectF& other) {
                                        return other.intersects(place) ||
                                               crosses(leader, other.adjusted(4, 1, -4, -1));
                                    }) &&
               std::ranges::none_of(m_leaders, [&](const QLineF& other) { return crosses(other, place); }) &&
               std::ranges::none_of(m_labels, isOnLeader);
    }

    const std::vector<LabelRequest>& m_labels;
    QRectF m_bounds;
    std::vector<std::optional<QRectF>> m_places;
    std::vector<QRectF> m_taken;
    std::vector<QLineF> m_leaders;
};

} // namespace

QLineF leaderTo(QPointF anchor, const QRectF& place) {
    return {{std::clamp(anchor.x(), place.left(), place.right()),
             std::clamp(anchor.y(), place.top(), place.bottom())},
            anchor};
}

std::vector<std::optional<QRectF>> placeLabels(const std::vector<LabelRequest>& labels,
                                               const QRectF& bounds) {
    Placement placement(labels, bounds);
    placement.fill(std::ranges::max(labelSides | std::views::take(4), {},
                                    [&](QPointF side) { return Placement(labels, bounds).fill(side, 1); }),
                   1);
    constexpr std::array distances{1.0, 9.0, 20.0, 33.0, 48.0};
    constexpr std::size_t crowd = 100; // Among more labels than this, long leaders are a slow tangle.
    for (const double further : distances | std::views::take(labels.size() > crowd ? 2 : distances.size())) {
        for (const QPointF side : labelSides) {
            placement.fill(side, further);
        }
    }
    return placement.places();
}

} // namespace plumbline
