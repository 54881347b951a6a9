#pragma once

#include "widgets/drawing/scene.h"

namespace plumbline {

double markerRadius(const Trace& trace, const Style& style);

/// Adds a graph to the plot, if the trace is a long line on the screen.
void addLongLine(QCustomPlot& plot, const PanelArea& area, const Trace& trace, const Style& style);
/// Paints all of a trace but its labels and that graph.
void paintMarks(QPainter& painter, const Scene& scene, const PanelArea& area, const Trace& trace);
/// Paints a trace's sample for the legend.
void paintSwatch(QPainter& painter, const QRectF& box, const Trace& trace, const Style& style);

} // namespace plumbline
