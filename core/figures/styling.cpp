#include "core/figures/styling.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace plumbline {
namespace {

/// Visits every panel of a figure, const or not, with those of its parts and its insets.
template <class AnyFigure, class Visit>
void forEachPanel(AnyFigure& figure, const Visit& visit) {
    const auto visitOwn = [&](auto& whole) {
        for (auto& panel : whole.panels) {
            visit(panel);
            std::ranges::for_each(panel.insets, visit);
        }
    };
    visitOwn(figure);
    std::ranges::for_each(figure.parts, visitOwn);
}

template <class AnyFigure, class Visit>
void forEachHeading(AnyFigure& figure, const Visit& visit) {
    if (figure.shading) {
        visit(figure.shading->title);
    }
    for (auto& part : figure.parts) {
        visit(part.title);
        if (part.shading) {
            visit(part.shading->title);
        }
    }
    forEachPanel(figure, [&](auto& panel) {
        visit(panel.title);
        visit(panel.x.title);
        visit(panel.y.title);
        for (auto& guide : panel.guides) {
            visit(guide.label);
        }
        for (auto& span : panel.spans) {
            visit(span.label);
        }
    });
}

/// The place of a series among those that come first; past them if it is not one.
std::ptrdiff_t rankOf(const Message& name, const FigureChoices& choices) {
    return std::ranges::find(choices.order, name.english()) - choices.order.begin();
}

SeriesChoices choicesFor(const Message& name, const FigureChoices& choices) {
    const auto found = choices.series.find(name.english());
    return found == choices.series.end() ? SeriesChoices{} : found->second;
}

/// Orders and thins an axis of categories, and moves the samples with them.
void arrangeCategories(Panel& panel, Axis& axis, std::vector<double> Trace::* along,
                       std::optional<double> Guide::* guideAt, const FigureChoices& choices) {
    const std::vector<Message> before = axis.categories;
    std::erase_if(axis.categories, [&](const Message& name) { return choicesFor(name, choices).hidden; });
    std::ranges::stable_sort(axis.categories, {}, [&](const Message& name) { return rankOf(name, choices); });
    if (axis.categories == before) {
        return;
    }
    // The lines that parted groups of categories no longer do.
    std::erase_if(panel.guides, [guideAt](const Guide& guide) { return (guide.*guideAt).has_value(); });
    for (Trace& trace : panel.traces) {
        std::vector<bool> kept;
        for (double& place : trace.*along) {
            const auto old = std::isnan(place) ? -1 : std::lround(place);
            const bool isCategory = old >= 0 && old < std::ssize(before);
            const auto now =
                isCategory ? std::ranges::find(axis.categories, before[old]) - axis.categories.begin() : old;
            kept.push_back(!isCategory || now < std::ssize(axis.categories));
            place += static_cast<double>(now - old);
        }
        keepSamples(trace, kept);
    }
}

void arrangeTraces(Panel& panel, const FigureChoices& choices) {
    std::erase_if(panel.traces, [&](const Trace& trace) { return choicesFor(trace.name, choices).hidden; });
    for (Trace& trace : panel.traces) {
        const SeriesChoices chosen = choicesFor(trace.name, choices);
        trace.ink.colour = chosen.colour ? chosen.colour : trace.ink.colour;
        trace.ink.marker = chosen.marker ? chosen.marker : trace.ink.marker;
        trace.ink.dash = chosen.dash ? chosen.dash : trace.ink.dash;
        trace.landmarks = trace.landmarks || chosen.marker;
    }
    if (!choices.order.empty()) {
        // Scenery and bands stay behind the rest.
        std::ranges::stable_sort(panel.traces, {}, [&](const Trace& trace) {
            return trace.scenery || trace.mark == Mark::Band ? -1 : rankOf(trace.name, choices);
        });
    }
    arrangeCategories(panel, panel.x, &Trace::x, &Guide::x, choices);
    arrangeCategories(panel, panel.y, &Trace::y, &Guide::y, choices);
}

void reword(Figure& figure, const FigureChoices& choices) {
    const auto replace = [&](Message& words) {
        if (const auto own = choices.labels.find(words.english()); own != choices.labels.end()) {
            words = Message::verbatim(own->second);
        }
    };
    forEachHeading(figure, replace);
    forEachPanel(figure, [&](Panel& panel) {
        std::ranges::for_each(panel.x.categories, replace);
        std::ranges::for_each(panel.y.categories, replace);
        for (Trace& trace : panel.traces) {
            replace(trace.name);
            std::ranges::for_each(trace.labels, replace);
        }
    });
}

void limitAxes(std::vector<Panel>& panels, const FigureChoices& choices) {
    const auto limit = [](Axis& axis, const AxisLimits& limits) {
        axis.from = limits.from ? limits.from : axis.from;
        axis.to = limits.to ? limits.to : axis.to;
    };
    for (std::size_t i = 0; i < panels.size(); ++i) {
        if (const auto y = choices.yLimits.find(panelLetter(i)); y != choices.yLimits.end()) {
            limit(panels[i].y, y->second);
        }
        const auto x = choices.xLimits.find(panelLetter(i));
        for (Panel& other : panels) {
            // Calendars move together.
            const bool follows = other.x.scale == Scale::Calendar && panels[i].x.scale == Scale::Calendar;
            if (x != choices.xLimits.end() && (follows || &other == &panels[i])) {
                limit(other.x, x->second);
            }
        }
    }
}

template <class Titled>
void letterTitles(std::vector<Titled>& items) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        items[i].title = Message::tr("(%1) %2").arg(panelLetter(i)).arg(items[i].title);
    }
}

} // namespace

FigureOutline outlineOf(const Figure& figure) {
    FigureOutline outline;
    const auto addTo = [](std::vector<Message>& list, const Message& words) {
        if (!words.empty() && std::ranges::find(list, words) == list.end()) {
            list.push_back(words);
        }
    };
    forEachPanel(figure, [&](const Panel& panel) {
        for (const Trace& trace : panel.traces) {
            addTo(outline.series, trace.name);
        }
        for (const Axis* axis : {&panel.x, &panel.y}) {
            std::ranges::for_each(axis->categories, std::bind_front(addTo, std::ref(outline.series)));
        }
    });
    forEachHeading(figure, [&](const Message& words) {
        if (std::ranges::find(outline.series, words) == outline.series.end()) {
            addTo(outline.headings, words);
        }
    });
    return outline;
}

std::string panelLetter(std::size_t panel) {
    constexpr std::size_t letters = 26;
    std::string letter(1 + panel / letters, static_cast<char>('a' + panel % letters));
    return letter;
}

Figure styled(Figure figure, const FigureChoices& choices) {
    forEachPanel(figure, [&](Panel& panel) { arrangeTraces(panel, choices); });
    reword(figure, choices);
    limitAxes(figure.panels, choices);
    if (choices.letters) {
        letterTitles(figure.panels);
    }
    letterTitles(figure.parts);
    if (choices.title) {
        figure.title = Message::verbatim(*choices.title);
    }
    if (choices.notes) {
        figure.notes.assign(choices.notes->empty() ? 0 : 1, Message::verbatim(*choices.notes));
    }
    figure.legend = choices.legend;
    figure.grid = choices.grid;
    figure.font = choices.font;
    figure.fontSize = choices.fontSize;
    for (Figure& part : figure.parts) {
        part.legend = choices.legend == LegendPlace::Above || part.legend == LegendPlace::None
                          ? part.legend
                          : choices.legend;
        part.grid = part.grid && choices.grid;
        part.font = choices.font;
    }
    return figure;
}

void suitToJournal(FigureChoices& choices, const Figure& figure) {
    choices.title = choices.notes = "";
    choices.letters = figure.panels.size() > 1;
    for (const Figure& part : figure.parts) {
        choices.labels.try_emplace(part.title.english());
    }
}

} // namespace plumbline
