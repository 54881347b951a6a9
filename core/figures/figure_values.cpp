#include "core/figures/figure_values.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Table::Cell cellOn(const Axis& axis, double value) {
    if (axis.scale == Scale::Calendar) {
        return Table::Time{std::llround(value * secondsPerDay)};
    }
    if (const auto index = std::lround(value); index >= 0 && index < std::ssize(axis.categories)) {
        return axis.categories[index];
    }
    return Table::Number{value};
}

Table::Cell wordsCell(const Message& words) {
    return words.empty() ? Table::Cell() : words;
}

Table::Cell numberAt(const std::vector<double>& values, std::size_t i) {
    return values.empty() ? Table::Cell() : Table::Number{values[i]};
}

/// The title that all panels give an axis, or else `otherwise`.
Message commonTitle(const Figure& figure, Axis Panel::* axis, const Message& otherwise) {
    const Axis& first = figure.panels.front().*axis;
    const bool common = std::ranges::all_of(
        figure.panels, [&](const Panel& panel) { return (panel.*axis).title == first.title; });
    if (common && first.scale == Scale::Calendar) {
        return Message::tr("Date");
    }
    return common && !first.title.empty() ? first.title : otherwise;
}

void dropEmptyColumns(Table& table) {
    for (auto column = std::ssize(table.headings) - 1; column >= 0; --column) {
        if (std::ranges::all_of(table.rows,
                                [&](const Table::Row& row) { return row[column].index() == 0; })) {
            table.headings.erase(table.headings.begin() + column);
            for (Table::Row& row : table.rows) {
                row.erase(row.begin() + column);
            }
        }
    }
}

/// The panels of all its parts, each under its part's title.
Figure withoutParts(const Figure& composed) {
    Figure flat{.title = composed.title, .notes = composed.notes, .published = composed.published};
    for (const Figure& part : composed.parts) {
        for (Panel panel : part.panels) {
            panel.title =
                panel.title.empty() ? part.title : Message::tr("%1: %2").arg(part.title).arg(panel.title);
            flat.panels.push_back(std::move(panel));
        }
        if (part.shading) {
            flat.shading = Shading{Message::tr("Shade")};
        }
    }
    return flat;
}

Table valuesOfPanels(const Figure& figure) {
    Table table{.title = figure.title, .notes = figure.notes};
    if (figure.panels.empty()) {
        return table;
    }
    table.headings = {Message::tr("Panel"),
                      Message::tr("Series"),
                      Message::tr("Label"),
                      commonTitle(figure, &Panel::x, Message::verbatim("x")),
                      commonTitle(figure, &Panel::y, Message::tr("Value")),
                      Message::tr("Upper bound"),
                      figure.shading ? figure.shading->title : Message(),
                      Message::tr("Protocol")};
    const Table::Cell protocol = figure.published ? Table::Cell(std::string("published")) : Table::Cell();
    for (const Panel& panel : figure.panels) {
        const Message panelName = panel.title.empty() ? panel.y.title
                                  : panel.y.title.empty()
                                      ? panel.title
                                      : Message::tr("%1: %2").arg(panel.title).arg(panel.y.title);
        for (const Trace& trace : panel.traces) {
            for (std::size_t i = 0; !trace.scenery && i < trace.x.size(); ++i) {
                if (std::isfinite(trace.x[i]) && std::isfinite(trace.y[i])) {
                    table.rows.push_back({wordsCell(figure.panels.size() > 1 ? panelName : Message()),
                                          wordsCell(trace.name),
                                          wordsCell(trace.labels.empty() ? Message() : trace.labels[i]),
                                          cellOn(panel.x, trace.x[i]), cellOn(panel.y, trace.y[i]),
                                          numberAt(trace.upper, i), numberAt(trace.shades, i), protocol});
                }
            }
        }
    }
    dropEmptyColumns(table);
    return table;
}

} // namespace

Table valuesOf(const Figure& figure) {
    return figure.parts.empty() ? valuesOfPanels(figure) : valuesOfPanels(withoutParts(figure));
}

} // namespace plumbline
