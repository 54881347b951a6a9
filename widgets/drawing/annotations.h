#pragma once

#include "widgets/drawing/scene.h"

/// What a panel has besides its traces.
namespace plumbline {

void paintSpans(QPainter& painter, const Scene& scene, const PanelArea& area);
void paintGuides(QPainter& painter, const Scene& scene, const PanelArea& area);
/// The labels of samples and guides.
void paintLabels(QPainter& painter, const Scene& scene, const PanelArea& area);

/// The room that a panel needs above it, for its title and the names of its spans.
int headroomOf(const PanelArea& area);
void paintHeadings(QPainter& painter, const Scene& scene, const PanelArea& area);

} // namespace plumbline
