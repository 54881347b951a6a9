#include "core/figures/dam_map.h"

#include "core/figures/dam_layout.h"
#include "core/figures/dam_views.h"
#include "core/figures/traces.h"
#include "core/record/history.h"
#include "core/record/lines.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline {
namespace {

Trace scenery(Mark mark, Ink::Role role, std::vector<double> x, std::vector<double> y) {
    return {.mark = mark,
            .ink = {role},
            .stroke = Stroke::Thin,
            .x = std::move(x),
            .y = std::move(y),
            .scenery = true};
}

void drawValley(Panel& panel, const DamOutline& dam) {
    const double height = dam.crest - dam.base;
    const double margin = 0.03 * (dam.chainage.back() - dam.chainage.front());
    const double left = dam.chainage.front() - margin;
    const double right = dam.chainage.back() + margin;
    const double floor = dam.deepest - 0.07 * height;
    panel.x = {.title = withUnit(Message::tr("Chainage"), "m"), .from = left, .to = right, .reversed = true};
    panel.y = {
        .title = withUnit(Message::tr("Elevation"), "m"), .from = floor, .to = dam.crest + 0.14 * height};

    Trace ground = scenery(Mark::Area, Ink::Ground, dam.chainage, dam.elevation);
    ground.x.insert(ground.x.end(), {right, right, left, left});
    ground.y.insert(ground.y.end(), {dam.crest + 0.04 * height, floor, floor, dam.crest + 0.04 * height});
    panel.traces.push_back(std::move(ground));
    panel.traces.push_back(scenery(Mark::Area, Ink::Concrete, dam.chainage, dam.elevation));
}

/// Each named section is a block around its line, with its name above the crest.
void drawSections(Panel& panel, const DamOutline& dam, const std::vector<MapLine>& lines) {
    double halfWidth = 0.022 * (dam.chainage.back() - dam.chainage.front());
    for (std::size_t i = 1; i < lines.size(); ++i) {
        halfWidth = std::min(halfWidth, 0.45 * (lines[i].chainage() - lines[i - 1].chainage()));
    }

    Trace names = scenery(Mark::Text, Ink::Muted, {}, {});
    for (const MapLine& line : lines) {
        if (line.name.empty()) {
            continue;
        }
        const double left = line.chainage() - halfWidth;
        const double right = line.chainage() + halfWidth;
        panel.traces.push_back(scenery(Mark::Area, Ink::Faint, {left, left, right, right},
                                       {dam.crest, dam.groundAt(left), dam.groundAt(right), dam.crest}));
        names.x.push_back(line.chainage());
        names.y.push_back(dam.crest + 0.095 * (dam.crest - dam.base));
        names.labels.push_back(Message::verbatim(line.name));
    }

    panel.traces.push_back(std::move(names));
}

void drawReservoir(Panel& panel, const DamOutline& dam, const Record& record) {
    const DailySeries levels =
        record.load(LoadKind::Level) ? record.load(LoadKind::Level)->daily() : DailySeries();
    if (levels.empty() || levels.values.back() <= dam.base || levels.values.back() >= dam.crest) {
        return;
    }
    const double level = levels.values.back();
    Trace surface = scenery(Mark::Line, Ink::Water, {}, {});
    surface.name = Message::tr("Reservoir %1 m on %2").arg(level, 1).arg(isoDate(levels.days.back()));
    surface.stroke = Stroke::Dashed;
    for (std::size_t i = 1; i < dam.chainage.size(); ++i) {
        const double before = dam.elevation[i - 1];
        if ((before > level) != (dam.elevation[i] > level)) {
            const double share = (level - before) / (dam.elevation[i] - before);
            surface.x.push_back(std::lerp(dam.chainage[i - 1], dam.chainage[i], share));
            surface.y.push_back(level);
        }
    }
    panel.traces.push_back(std::move(surface));
}

/// Points of wires that run along the dam stand above one another too, with nothing between them.
void drawPlumbLines(Panel& panel, const std::vector<MapLine>& lines, const Record& record) {
    std::set<std::string> onWires;
    for (const InstrumentLine& line : linesOf(record)) {
        if (courseOf(record, line.points) == Course::Chainage) {
            onWires.insert(line.points.begin(), line.points.end());
        }
    }
    Trace wires = scenery(Mark::Line, Ink::Muted, {}, {});
    for (const MapLine& line : lines) {
        if (line.places.size() < 2 || onWires.contains(line.places.front().point)) {
            continue;
        }
        for (const MapPlace& place : line.places) {
            wires.x.push_back(place.chainage);
            wires.y.push_back(place.elevation);
        }
        wires.x.push_back(line.chainage());
        wires.y.push_back(missing);
    }
    panel.traces.push_back(std::move(wires));
}

void drawSchematicFace(Panel& panel, const std::vector<MapLine>& lines) {
    double lowest = 0;
    for (const MapLine& line : lines) {
        lowest = std::min(lowest, line.places.back().elevation);
    }
    const auto right = static_cast<double>(lines.size()) - 1;
    panel.x = {.title = Message::tr("Column"), .scale = Scale::Hidden};
    panel.y = {.title = Message::tr("Row"), .scale = Scale::Hidden};
    panel.traces.push_back(scenery(Mark::Area, Ink::Concrete, {-1.1, -0.6, right + 0.6, right + 1.1},
                                   {0.7, lowest - 0.7, lowest - 0.7, 0.7}));
}

/// The map without its markers, and where they go.
struct EmptyMap {
    Figure figure;
    std::vector<MapPlace> places;

    /// Adds the points that `chosen` picks, and forgets them.
    template <class Chosen>
    Trace& addMarkers(Message name, Ink ink, const Chosen& chosen) {
        Trace markers{.name = std::move(name), .mark = Mark::Markers, .ink = ink};
        for (const MapPlace& place : places) {
            if (chosen(place.point)) {
                markers.x.push_back(place.chainage);
                markers.y.push_back(place.elevation);
                markers.labels.push_back(Message::verbatim(place.point));
                markers.points.push_back(place.point);
            }
        }
        std::erase_if(places, [&](const MapPlace& place) { return chosen(place.point); });
        markers.inLegend = !markers.x.empty();
        return figure.panels.front().traces.emplace_back(std::move(markers));
    }

    Figure withTheRest(Ink::Role role) {
        addMarkers({}, {role}, [](const std::string&) { return true; });
        return std::move(figure);
    }
};

/// Points without a position stand in rows below the valley.
void addUnplaced(EmptyMap& map, const DamOutline& dam, const std::vector<std::string>& names) {
    constexpr std::size_t perRow = 5;
    Axis& y = map.figure.panels.front().y;
    const double step = 0.14 * (dam.crest - dam.base);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i % perRow == 0) {
            *y.from -= step;
        }
        const double share = (static_cast<double>(i % perRow) + 0.3) / perRow;
        map.places.push_back(
            {names[i], std::lerp(dam.chainage.back(), dam.chainage.front(), share), *y.from + step / 2});
    }
    if (!names.empty()) {
        map.figure.notes.push_back(Message::tr("Points below the valley have no position yet."));
    }
}

EmptyMap emptyMap(const Record& record, const PointFamily& family, Message title) {
    const DamLayout layout = layOutDam(record, family);
    EmptyMap map{.figure = {.title = std::move(title), .panels = {Panel{}}}};
    Panel& panel = map.figure.panels.front();
    for (const MapLine& line : layout.lines) {
        map.places.insert(map.places.end(), line.places.begin(), line.places.end());
    }
    if (layout.schematic) {
        drawSchematicFace(panel, layout.lines);
        map.figure.notes.push_back(Message::tr("Schematic: these points have no positions."));
        return map;
    }
    const DamOutline dam = outlineOf(record);
    drawValley(panel, dam);
    drawSections(panel, dam, layout.lines);
    drawReservoir(panel, dam, record);
    if (family.kind.quantity == Quantity::Displacement || family.kind.quantity == Quantity::Unstated) {
        drawPlumbLines(panel, layout.lines, record);
    }
    map.figure.notes.push_back(Message::tr("Seen from downstream. The outline is inferred from the points."));
    addUnplaced(map, dam, layout.unplaced);
    return map;
}

/// Over the user's own outline or drawing, if there is one.
Figure asDrawn(Figure map, const Record& record) {
    const DamView* drawn = record.findView(Projection::Elevation);
    return drawn ? inView(std::move(map), record, *drawn) : std::move(map);
}

} // namespace

Figure damMap(const Record& record, const PointFamily& family, Message title,
              const std::vector<MapGroup>& groups) {
    EmptyMap map = emptyMap(record, family, std::move(title));
    for (const MapGroup& group : groups) {
        map.addMarkers(group.name, group.ink,
                       [&](const std::string& point) { return std::ranges::contains(group.points, point); });
    }
    return asDrawn(map.withTheRest(groups.empty() ? Ink::Muted : Ink::Faint), record);
}

Figure damMap(const Record& record, const PointFamily& family, Message title, const Message& valueTitle,
              const std::map<std::string, double>& values) {
    EmptyMap map = emptyMap(record, family, std::move(title));
    Trace& markers = map.addMarkers(valueTitle, {Ink::Text}, [&](const std::string& point) {
        return values.contains(point) && std::isfinite(values.at(point));
    });
    markers.inLegend = false;
    for (const std::string& point : markers.points) {
        markers.shades.push_back(values.at(point));
    }
    if (!markers.shades.empty()) {
        const auto [least, most] = std::ranges::minmax(markers.shades);
        map.figure.shading = {valueTitle, least, most};
    }
    return asDrawn(map.withTheRest(Ink::Faint), record);
}

Figure systemsMap(const Record& record, const DamView& view) {
    Panel markers{.x = {.scale = Scale::Hidden}};
    for (const InstrumentSystem& system : systemsOf(record)) {
        markers.traces.push_back({.name = system.label,
                                  .mark = Mark::Markers,
                                  .ink = seriesInk(static_cast<int>(markers.traces.size())),
                                  .points = system.points});
    }
    return inView({.title = Message::tr("Measuring points"), .panels = {std::move(markers)}}, record, view);
}

std::vector<MapGroup> zoneGroups(const Zones& zones) {
    std::map<int, std::vector<std::string>> members;
    for (const auto& [point, zone] : zones.zoneOf) {
        members[zone].push_back(point);
    }
    std::vector<MapGroup> groups;
    groups.reserve(members.size());
    for (auto& [zone, points] : members) {
        groups.push_back({Message::tr("Zone %1").arg(zone), zoneInk(zone), std::move(points)});
    }
    return groups;
}

Figure zoneMap(const FigureSubject& subject) {
    const PointFamily family = subject.point().family();
    const Zones* zones = subject.project->zonesOf(family);
    const Message title =
        family.kind.quantity == Quantity::Unstated
            ? Message::tr("Measuring points")
            : Message::tr("Measuring points: %1").arg(family.label(subject.record().damType));
    return damMap(recordUntil(subject.record(), subject.window.last), family, title,
                  zones != nullptr ? zoneGroups(*zones) : std::vector<MapGroup>());
}

} // namespace plumbline
