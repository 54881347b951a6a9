#pragma once

#include "widgets/drawing/scene.h"

namespace plumbline {

struct PlottedSample {
    const Trace* trace = nullptr;
    std::size_t index = 0;
};

/// The sample under the pointer, if there is one.
std::optional<PlottedSample> sampleAt(const PanelArea& area, QPointF pointer);

/// Plain text for the pointer's place. On a calendar axis it gives each trace's value on the nearest day.
QString readOut(const Figure& figure, const PanelArea& area, QPointF pointer);

} // namespace plumbline
