#include "core/figures/zone_figures.h"

#include "core/figures/traces.h"
#include "core/study/survey/zone_members.h"

#include <algorithm>
#include <numeric>

namespace plumbline {
namespace {

/// No page has room for the numbers of a larger matrix.
constexpr std::size_t mostNumberedPoints = 60;

std::string unitOfDistances(const Record& record, const PointFamily& family, SeriesScale scale) {
    const auto point = std::ranges::find(record.points, family, &Point::family);
    return scale == SeriesScale::Z || point == record.points.end() ? std::string() : point->unit;
}

Trace centredLine(const Point& point, DayRange period, Ink ink) {
    const DailySeries readings = point.daily();
    const DailySeries compared = readings.within(period);
    const double mean = compared.empty() ? 0 : asVector(compared.values).mean();
    const Vector centred = asVector(readings.values).array() - mean;
    return timeTrace(Message::verbatim(point.name), ink, readings.days, centred);
}

Shading shadingOf(const Correlations& correlations, const std::string& unit) {
    const Likeness measure = correlations.request.measure;
    const Matrix known =
        correlations.values.array().isNaN().select(correlations.values(0, 0), correlations.values);
    if (measure == Likeness::Dtw) {
        return {withUnit(labelOf(measure), unit), 0, known.maxCoeff()};
    }
    return known.minCoeff() < 0
               ? Shading{labelOf(measure), -1, 1, Ramp::Diverging}
               : Shading{labelOf(measure), std::min(0.9, std::floor(10 * known.minCoeff()) / 10), 1};
}

/// Each point's zone marker, at the start of its row and of its column.
void markZones(Panel& panel, const std::vector<std::string>& points, const Zones& zones) {
    constexpr double margin = -1;
    panel.x.from = panel.y.from = margin - 0.5;
    for (int zone = 1; zone <= zones.k; ++zone) {
        Trace markers{.name = Message::tr("Zone %1").arg(zone),
                      .mark = Mark::Markers,
                      .ink = zoneInk(zone),
                      .scenery = true};
        for (const std::string& member : zones.members(zone)) {
            if (const auto found = std::ranges::find(points, member); found != points.end()) {
                const auto place = static_cast<double>(found - points.begin());
                markers.x.insert(markers.x.end(), {margin, place});
                markers.y.insert(markers.y.end(), {place, margin});
            }
        }
        panel.traces.push_back(std::move(markers));
    }
}

/// Zones differ mostly in how far they move, which only a common scale shows.
void shareVerticalScale(std::vector<Panel>& panels) {
    double reach = 0;
    for (const Panel& panel : panels) {
        for (const Trace& trace : panel.traces) {
            for (const double value : trace.y) {
                reach = std::fmax(reach, 1.05 * std::abs(value));
            }
        }
    }
    for (Panel& panel : panels) {
        panel.y.from = -reach;
        panel.y.to = reach;
    }
}

} // namespace

Figure elbowFigure(const Record& record, const Zones& zones) {
    const std::string unit = unitOfDistances(record, zones.family(), zones.choice.scale);
    Panel panel{
        .x = {.title = Message::tr("Number of zones"), .scale = Scale::Whole},
        .y = {.title = withUnit(Message::tr("Squared DTW distances"), unit.empty() ? unit : unit + "²"),
              .from = 0}};
    Trace curve{.name = Message::tr("Squared DTW distances"),
                .mark = Mark::LineWithMarkers,
                .ink = {Ink::Text},
                .x = std::vector<double>(zones.elbow.size()),
                .y = zones.elbow,
                .inLegend = false};
    std::iota(curve.x.begin(), curve.x.end(), 1);
    panel.traces.push_back(std::move(curve));
    panel.guides.push_back({.x = zones.elbowK, .label = Message::tr("Elbow")});
    if (zones.k != zones.elbowK) {
        panel.guides.push_back({.x = zones.k, .label = Message::tr("Chosen"), .stroke = Stroke::Solid});
    }
    return {.title = Message::tr("Elbow curve"),
            .panels = {panel},
            .notes = {Message::tr("Compared from %1 to %2.")
                          .arg(isoDate(zones.period.first))
                          .arg(isoDate(zones.period.last))}};
}

Figure zoneLinesFigure(const Record& record, const Zones& zones, std::string_view chosen) {
    Figure figure{.title = Message::tr("Process lines by zone, each less its mean"),
                  .columns = zones.k > 4 ? 2 : 1};
    for (int zone = 1; zone <= zones.k; ++zone) {
        const std::vector<std::string> points = pointsOfZone(record, zones, zone);
        if (points.empty()) {
            continue;
        }
        Panel& panel = figure.panels.emplace_back(
            timePanel(withUnit(Message::tr("Zone %1").arg(zone), record.point(points.front()).unit)));
        for (const std::string& name : points) {
            const bool isChosen = name == chosen;
            Trace line =
                centredLine(record.point(name), zones.period, isChosen ? Ink{Ink::Text} : zoneInk(zone));
            line.inLegend = isChosen;
            line.stroke = isChosen ? Stroke::Heavy : Stroke::Thin;
            panel.traces.insert(isChosen ? panel.traces.end() : panel.traces.begin(), std::move(line));
        }
    }
    shareVerticalScale(figure.panels);
    return figure;
}

CorrelationRequest correlationRequest(const FigureSubject& subject, Likeness measure) {
    const PointFamily family = subject.point().family();
    const Zones* zones = subject.project->zonesOf(family);
    const SeriesScale scale = zones && measure == Likeness::Dtw ? zones->choice.scale : SeriesScale::Centre;
    return {subject.record().pointNames(family), measure, scale, subject.window};
}

Figure correlationFigure(const FigureSubject& subject, Likeness measure, StageCache& cache,
                         const Progress& progress) {
    const PointFamily family = subject.point().family();
    const Zones* zones = subject.project->zonesOf(family);
    const Correlations correlations =
        orderedByZone(correlate(subject.record(), correlationRequest(subject, measure), cache, progress),
                      zones ? *zones : Zones{});
    const std::vector<std::string>& points = correlations.request.points;

    Panel panel{.x = categoryAxis(points), .y = categoryAxis(points)};
    panel.y.reversed = true;
    panel.traces.push_back(cellsTrace(labelOf(measure), correlations.values));
    if (points.size() <= mostNumberedPoints) {
        Trace& cells = panel.traces.back();
        const int decimals =
            measure == Likeness::Dtw &&
                    std::ranges::any_of(cells.shades, [](double value) { return value >= 10; })
                ? 0
                : 2;
        for (const double value : cells.shades) {
            cells.labels.push_back(std::isnan(value) ? Message{} : Message::tr("%1").arg(value, decimals));
        }
    }
    if (zones) {
        markZones(panel, points, *zones);
    }
    return {.title = Message::tr("%1 between the points").arg(labelOf(measure)),
            .panels = {panel},
            .shading = shadingOf(correlations,
                                 unitOfDistances(subject.record(), family, correlations.request.scale)),
            .notes = correlations.notes};
}

Zones zonesOfSubject(const FigureSubject& subject, const Progress& progress) {
    return zonesOrFound(subject.record(), subject.project->zoning, subject.point().family(), {}, progress);
}

Figure elbowFigureOf(const FigureSubject& subject, const Progress& progress) {
    return elbowFigure(subject.record(), zonesOfSubject(subject, progress));
}

Figure zoneLinesFigureOf(const FigureSubject& subject, const Progress& progress) {
    const std::string chosen = subject.pointName.empty() ? std::string() : subject.point().name;
    return zoneLinesFigure(subject.record(), zonesOfSubject(subject, progress), chosen);
}

decltype(FigureKind::make) correlationFigureOf(Likeness measure) {
    return [measure](const FigureSubject& subject, const Progress& progress) {
        StageCache cache;
        return correlationFigure(subject, measure, cache, progress);
    };
}

} // namespace plumbline
