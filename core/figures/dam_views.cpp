#include "core/figures/dam_views.h"

#include "core/figures/dam_map.h"
#include "core/figures/line_readings.h"
#include "core/figures/traces.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// A picture of the dam that waits for its markers, and where those go.
struct BareView {
    Figure figure;
    std::map<std::string, std::pair<double, double>> places;
};

using Coordinate = std::optional<double> Position::*;

std::pair<Coordinate, Coordinate> coordinatesOf(Projection projection) {
    return {projection == Projection::Section ? &Position::offset : &Position::chainage,
            projection == Projection::Plan ? &Position::offset : &Position::elevation};
}

/// An axis that holds the values with a margin, and at least ten metres.
Axis axisOver(Coordinate coordinate, std::vector<double> values) {
    constexpr double shortest = 10;
    if (values.empty()) {
        values = {0, 10 * shortest};
    }
    const auto [least, most] = std::ranges::minmax(values);
    const double margin = std::max(0.08 * (most - least), (shortest - (most - least)) / 2);
    const Message title = coordinate == &Position::chainage    ? Message::tr("Chainage")
                          : coordinate == &Position::elevation ? Message::tr("Elevation")
                                                               : Message::tr("Offset downstream");
    return {.title = withUnit(title, "m"), .from = least - margin, .to = most + margin};
}

/// The latest reservoir level and tailwater, each from its edge of the picture to the dam.
void addWater(Panel& panel, const Record& record, const DamView& view) {
    for (const LoadKind kind : {LoadKind::Level, LoadKind::Tailwater}) {
        const DailySeries levels = record.load(kind) ? record.load(kind)->daily() : DailySeries();
        if (levels.empty() || (kind == LoadKind::Tailwater && view.projection != Projection::Section)) {
            continue;
        }
        const double level = levels.values.back();
        std::vector<double> faces;
        for (std::size_t i = 0, before = view.outlineX.size() - 1; i < view.outlineX.size(); before = i++) {
            if ((view.outlineY[i] > level) != (view.outlineY[before] > level)) {
                const double share =
                    (level - view.outlineY[before]) / (view.outlineY[i] - view.outlineY[before]);
                faces.push_back(std::lerp(view.outlineX[before], view.outlineX[i], share));
            }
        }
        if (faces.empty()) {
            continue;
        }
        const auto [first, last] = std::ranges::minmax(faces);
        const bool upstream = kind == LoadKind::Level;
        panel.traces.push_back(
            {.name = (upstream ? Message::tr("Reservoir %1 m on %2") : Message::tr("Tailwater %1 m on %2"))
                         .arg(level, 1)
                         .arg(isoDate(levels.days.back())),
             .ink = {Ink::Water},
             .stroke = upstream ? Stroke::Dashed : Stroke::Dotted,
             .x = view.projection != Projection::Section ? std::vector{first, last}
                  : upstream                             ? std::vector{*panel.x.from, first}
                                                         : std::vector{last, *panel.x.to},
             .y = {level, level},
             .scenery = true});
    }
}

void addUnplaced(BareView& bare, const std::vector<std::string>& names) {
    constexpr std::size_t perRow = 8;
    Panel& panel = bare.figure.panels.front();
    double& foot = panel.y.reversed ? *panel.y.to : *panel.y.from;
    const double step = (panel.y.reversed ? 0.09 : -0.09) * (*panel.y.to - *panel.y.from);
    for (std::size_t i = 0; i < names.size(); ++i) {
        foot += i % perRow == 0 ? step : 0;
        const double share = (static_cast<double>(i % perRow) + 0.3) / perRow;
        bare.places[names[i]] = {std::lerp(*panel.x.from, *panel.x.to, panel.x.reversed ? 1 - share : share),
                                 foot - (step / 2)};
    }
    if (!names.empty()) {
        bare.figure.notes.push_back(
            Message::tr("The points in rows at the foot have no place in this view yet."));
    }
}

BareView bareView(const Record& record, const DamView& view, const std::vector<std::string>& points) {
    BareView bare{{.title = view.label(), .panels = {Panel{}}}};
    std::vector<double> allX = view.outlineX;
    std::vector<double> allY = view.outlineY;
    if (view.backdrop) {
        allX.insert(allX.end(), {view.backdrop->left, view.backdrop->right});
        allY.insert(allY.end(), {view.backdrop->bottom, view.backdrop->top});
    }
    const auto [across, up] = coordinatesOf(view.projection);
    std::vector<std::string> unplaced;
    for (const std::string& name : points) {
        const Position& position = record.point(name).position;
        if (position.*across) {
            allX.push_back(*(position.*across));
        }
        if (position.*up) {
            allY.push_back(*(position.*up));
        }
        if (position.*across && position.*up) {
            bare.places[name] = {*(position.*across), *(position.*up)};
        } else {
            unplaced.push_back(name);
        }
    }

    Panel& panel = bare.figure.panels.front();
    panel.x = axisOver(across, allX);
    panel.y = axisOver(up, allY);
    // Seen from downstream, or from above with the river flowing down the page, unless the drawing has it
    // otherwise.
    panel.x.reversed =
        view.backdrop ? view.backdrop->left > view.backdrop->right : view.projection != Projection::Section;
    panel.y.reversed =
        view.backdrop ? view.backdrop->bottom > view.backdrop->top : view.projection == Projection::Plan;
    panel.backdrop = view.backdrop;
    panel.equalScales = view.backdrop || (view.projection == Projection::Section && !view.outlineX.empty());
    if (!view.outlineX.empty()) {
        Trace body{.mark = view.backdrop ? Mark::Line : Mark::Area,
                   .ink = {view.backdrop ? Ink::Muted : Ink::Concrete},
                   .x = view.outlineX,
                   .y = view.outlineY,
                   .scenery = true};
        body.x.push_back(body.x.front());
        body.y.push_back(body.y.front());
        panel.traces.push_back(std::move(body));
    }
    if (view.projection != Projection::Plan) {
        addWater(panel, record, view);
    }
    addUnplaced(bare, unplaced);
    return bare;
}

/// The markers of those points that have places, there.
Trace placed(const Trace& markers, std::map<std::string, std::pair<double, double>>& places) {
    Trace moved{.name = markers.name, .mark = markers.mark, .ink = markers.ink};
    for (std::size_t i = 0; i < markers.points.size(); ++i) {
        if (const auto place = places.extract(markers.points[i])) {
            moved.x.push_back(place.mapped().first);
            moved.y.push_back(place.mapped().second);
            moved.points.push_back(place.key());
            moved.labels.push_back(Message::verbatim(place.key()));
            if (!markers.shades.empty()) {
                moved.shades.push_back(markers.shades[i]);
            }
        }
    }
    moved.inLegend = markers.inLegend && !moved.x.empty();
    return moved;
}

template <class ValueOf>
Figure valueMap(const FigureSubject& subject, const Message& title, const ValueOf& valueOf) {
    const Point& own = subject.point();
    std::map<std::string, double> values;
    for (const Point& point : subject.record().points) {
        if (point.family() == own.family() && point.unit == own.unit) {
            values[point.name] = valueOf(point.daily());
        }
    }
    return damMap(subject.record(), own.family(), title, readingTitle(own, subject.record().damType), values);
}

/// From the first reading of the subject's point in its window to the last.
DayRange daysRead(const FigureSubject& subject) {
    const DailySeries readings = subject.point().daily(subject.window);
    if (readings.empty()) {
        throw Error(
            Message::tr("%1 has no readings in this period. Choose a longer one.").arg(subject.point().name));
    }
    return readings.span();
}

} // namespace

Position movedIn(Projection projection, Position position, double across, double up) {
    position.*coordinatesOf(projection).first = std::round(across * 100) / 100;
    position.*coordinatesOf(projection).second = std::round(up * 100) / 100;
    return position;
}

Figure inView(Figure map, const Record& record, const DamView& view) {
    if (map.panels.size() != 1 || map.panels.front().x.scale == Scale::Calendar) {
        throw Error(Message::tr("Only a map of the dam has views."));
    }
    const bool isDrawn = view.backdrop || !view.outlineX.empty();
    if (view.projection == Projection::Elevation && !isDrawn && map.panels.front().x.scale != Scale::Hidden) {
        return map;
    }
    Trace others{.mark = Mark::Markers, .ink = {Ink::Faint}, .inLegend = false};
    for (const Point& point : record.points) {
        const auto marksIt = [&](const Trace& trace) {
            return std::ranges::contains(trace.points, point.name);
        };
        if (view.projection == Projection::Section
                ? point.position.section == view.section
                : std::ranges::any_of(map.panels.front().traces, marksIt)) {
            others.points.push_back(point.name);
        }
    }
    BareView bare = bareView(record, view, others.points);
    std::vector<Trace>& traces = bare.figure.panels.front().traces;
    for (const Trace& markers : map.panels.front().traces) {
        if (!markers.points.empty()) {
            traces.push_back(placed(markers, bare.places));
        }
    }
    traces.push_back(placed(others, bare.places));
    bare.figure.title = view.projection == Projection::Elevation
                            ? map.title
                            : Message::tr("%1: %2").arg(view.label()).arg(map.title);
    bare.figure.shading = map.shading;
    return std::move(bare.figure);
}

DamView viewOf(const Record& record, Projection projection, const std::string& section) {
    const DamView* drawn = record.findView(projection, section);
    return drawn ? *drawn : DamView{projection, projection == Projection::Section ? section : ""};
}

DamView viewNamed(const Record& record, const std::string& plane) {
    const bool isCut = plane != nameOf(Projection::Elevation) && plane != nameOf(Projection::Plan);
    const auto isInIt = [&](const Point& point) { return point.position.section == plane; };
    if (isCut && std::ranges::none_of(record.points, isInIt)) {
        throw Error(
            Message::tr("No point lies in a section \"%1\". Give elevation, plan or a section's name.")
                .arg(plane));
    }
    return viewOf(record, isCut ? Projection::Section : parseEnum<Projection>(plane), plane);
}

Figure readingMap(const FigureSubject& subject) {
    const Day day = daysRead(subject).last;
    return valueMap(subject, Message::tr("Readings of %1").arg(isoDate(day)),
                    [day](const DailySeries& readings) { return readingNear(readings, day); });
}

Figure changeMap(const FigureSubject& subject) {
    DayRange days = daysRead(subject);
    if (subject.window.first == earliestDay) {
        days.first = std::max(days.first, days.last - static_cast<int>(daysPerYear));
    }
    Figure map = valueMap(
        subject, Message::tr("Change from %1 to %2").arg(isoDate(days.first)).arg(isoDate(days.last)),
        [days](const DailySeries& readings) {
            return readingNear(readings, days.last) - readingNear(readings, days.first);
        });
    if (map.shading) {
        const double reach = std::max(-map.shading->from, map.shading->to);
        map.shading = {withUnit(Message::tr("Change"), subject.point().unit), -reach, reach, Ramp::Diverging};
    }
    return map;
}

} // namespace plumbline
