#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace plumbline {

struct LabelRequest {
    QPointF anchor;
    QSizeF size; ///< Empty for a marker without a label, which labels only avoid.
    /// The radius of the marker that the label stands beside; 0 to centre the label on its anchor.
    double clearance = 0;
};

/// From the nearest edge of a label to its anchor. No leader crosses another label.
QLineF leaderTo(QPointF anchor, const QRectF& place);

/// Places labels inside `bounds`, clear of every marker and of one another. As many as can go on one side of
/// their markers, and the rest take the nearest free place. A label for which there is none gets none.
std::vector<std::optional<QRectF>> placeLabels(const std::vector<LabelRequest>& labels, const QRectF& bounds);

} // namespace plumbline
