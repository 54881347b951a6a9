#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace plumbline {

struct LabelRequest {
    QPointF anchor;
    QSizeF size;
    /// The radius of the marker that the label stands beside; 0 to centre the label on its anchor.
    double clearance = 0;
};

/// Gives each label in turn the nearest free place around its anchor: inside `bounds`, and clear of every
/// marker and every earlier label. A label for which there is no such place gets none.
std::vector<std::optional<QRectF>> placeLabels(const std::vector<LabelRequest>& labels, const QRectF& bounds);

} // namespace plumbline
