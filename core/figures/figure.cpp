#include "core/figures/figure.h"

#include <algorithm>
#include <stdexcept>

namespace plumbline {
namespace {

void cutTo(Trace& trace, DayRange window) {
    const std::vector<double> days = trace.x;
    const auto cut = [&]<class T>(std::vector<T>& values) {
        std::vector<T> kept;
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (days[i] >= window.first && days[i] < window.last + 1) {
                kept.push_back(std::move(values[i]));
            }
        }
        values = std::move(kept);
    };
    cut(trace.x);
    cut(trace.y);
    cut(trace.upper);
    cut(trace.shades);
    cut(trace.labels);
    cut(trace.points);
}

} // namespace

const Trace& Figure::trace(std::string_view name) const {
    for (const Panel& panel : panels) {
        for (const Trace& candidate : panel.traces) {
            if (candidate.name.english() == name) {
                return candidate;
            }
        }
    }
    throw std::out_of_range("The figure has no trace " + std::string(name));
}

Figure within(Figure figure, DayRange window) {
    for (Panel& panel : figure.panels) {
        if (panel.x.scale != Scale::Calendar || window == DayRange{}) {
            continue;
        }
        for (Trace& trace : panel.traces) {
            cutTo(trace, window);
        }
        panel.x.from.reset();
        panel.x.to.reset();
    }
    return figure;
}

} // namespace plumbline
