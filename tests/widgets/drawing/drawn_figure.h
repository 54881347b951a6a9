#pragma once

#include "core/figures/traces.h"

#include <numeric>

namespace plumbline {

/// Two linked panels over 1000 days, with awkward names, a marker that stands for a point, and a handle.
inline Figure drawnFigure() {
    std::vector<Day> days(1001);
    std::iota(days.begin(), days.end(), 0);
    Panel upper = timePanel(Message::verbatim("Reading (mm)"));
    upper.traces = {
        timeTrace(Message::verbatim("<b> & co"), seriesInk(0), days, Vector::LinSpaced(1001, 0, 100)),
        {.mark = Mark::Markers, .ink = seriesInk(1), .x = {300}, .y = {80}, .points = {"P"}}};
    Panel lower = timePanel(Message::verbatim("Level (m)"));
    lower.traces = {timeTrace({}, {Ink::Water}, days, Vector::LinSpaced(1001, 10, 20))};
    lower.guides = {{.x = 800, .handle = "test"}};
    return {.title = Message::verbatim("A <title>"), .panels = {upper, lower}, .published = true};
}

} // namespace plumbline
