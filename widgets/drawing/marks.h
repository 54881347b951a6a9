#pragma once

#include "widgets/drawing/scene.h"

namespace plumbline {

double markerRadius(const Trace& trace, const Style& style);

/// Adds the line of a trace that has one to the plot.
void addLine(QCustomPlot& plot, const PanelArea& area, const Trace& trace, const Style& style);
/// Paints all of a trace but its line and its labels.
void paintMarks(QPainter& painter, const Scene& scene, const PanelArea& area, const Trace& trace);
/// Paints a trace's sample for the legend.
void paintSwatch(QPainter& painter, const QRectF& box, const Trace& trace, const Style& style);

} // namespace plumbline
