#include "core/figures/figure.h"

#include <algorithm>
#include <stdexcept>

namespace plumbline {

void keepSamples(Trace& trace, const std::vector<bool>& kept) {
    const auto cut = [&]<class T>(std::vector<T>& values) {
        std::vector<T> left;
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (kept[i]) {
                left.push_back(std::move(values[i]));
            }
        }
        values = std::move(left);
    };
    cut(trace.x);
    cut(trace.y);
    cut(trace.upper);
    cut(trace.shades);
    cut(trace.labels);
    cut(trace.points);
}

std::vector<const Trace*> legendOf(const Figure& figure) {
    std::vector<const Trace*> entries;
    for (const Panel& panel : figure.panels) {
        for (const Trace& trace : panel.traces) {
            const auto sameName = [&](const Trace* listed) { return listed->name == trace.name; };
            if (!trace.inLegend || trace.name.empty() || trace.x.empty()) {
                continue;
            }
            if (const auto listed = std::ranges::find_if(entries, sameName); listed == entries.end()) {
                entries.push_back(&trace);
            } else if ((*listed)->scenery && !trace.scenery) {
                *listed = &trace;
            }
        }
    }
    std::ranges::stable_sort(entries, {}, &Trace::scenery);
    return entries;
}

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
            std::vector<bool> inside;
            inside.reserve(trace.x.size());
            for (const double day : trace.x) {
                inside.push_back(day >= window.first && day < window.last + 1);
            }
            keepSamples(trace, inside);
        }
        panel.x.from.reset();
        panel.x.to.reset();
    }
    return figure;
}

} // namespace plumbline
