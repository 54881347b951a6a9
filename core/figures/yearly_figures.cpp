#include "core/figures/yearly_figures.h"

#include "core/figures/dam_layout.h"
#include "core/figures/readings_figure.h"
#include "core/figures/traces.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

DailySeries readingsInWindow(const FigureSubject& subject) {
    DailySeries readings = subject.point().daily().within(subject.window);
    if (readings.empty()) {
        throw Error(
            Message::tr("%1 has no readings in this period. Choose a longer one.").arg(subject.point().name));
    }
    return readings;
}

struct ProfileDate {
    Day day = 0;
    Message name;
};

std::vector<ProfileDate> profileDates(const FigureSubject& subject) {
    std::vector<Day> days = subject.dates;
    if (days.empty()) {
        const DailySeries readings = readingsInWindow(subject);
        const auto [lowest, highest] = std::ranges::minmax_element(readings.values);
        days = {readings.days[lowest - readings.values.begin()],
                readings.days[highest - readings.values.begin()], readings.days.back()};
    }
    std::ranges::sort(days);
    days.erase(std::ranges::unique(days).begin(), days.end());
    const DailySeries levels = subject.record().load(LoadKind::Level)
                                   ? subject.record().load(LoadKind::Level)->daily()
                                   : DailySeries();
    std::vector<ProfileDate> dates;
    for (const Day day : days) {
        const double level = levels.on(day);
        dates.push_back({day, std::isnan(level)
                                  ? Message::verbatim(isoDate(day))
                                  : Message::tr("%1, level %2 m").arg(isoDate(day)).arg(level, 1)});
    }
    return dates;
}

double readingNear(const DailySeries& readings, Day day) {
    const int reach = readings.usualInterval() / 2;
    const DailySeries near = readings.within({day - reach, day + reach});
    return near.empty()
               ? missing
               : near.on(std::ranges::min(near.days, {}, [&](Day read) { return std::abs(read - day); }));
}

/// A trace for each date, with the readings as y and `along` as x.
std::vector<Trace> profileTraces(const FigureSubject& subject, const std::vector<MapPlace>& places,
                                 double MapPlace::* along) {
    const std::vector<ProfileDate> dates = profileDates(subject);
    std::vector<Trace> traces(dates.size());
    for (std::size_t i = 0; i < dates.size(); ++i) {
        traces[i] = {
            .name = dates[i].name, .mark = Mark::LineWithMarkers, .ink = seriesInk(static_cast<int>(i))};
    }
    for (const MapPlace& place : places) {
        const DailySeries readings = subject.record().point(place.point).daily();
        for (std::size_t i = 0; i < dates.size(); ++i) {
            traces[i].x.push_back(place.*along);
            traces[i].y.push_back(readingNear(readings, dates[i].day));
            traces[i].points.push_back(place.point);
        }
    }
    for (std::size_t i = 0; i < dates.size(); ++i) {
        if (asVector(traces[i].y).array().isNaN().all()) {
            throw Error(Message::tr("None of these points was read on %1. Choose another date.")
                            .arg(isoDate(dates[i].day)));
        }
    }
    // The outermost profile carries the names.
    Trace& named = *std::ranges::max_element(traces, {}, [](const Trace& trace) {
        return asVector(trace.y).array().isNaN().select(0, asVector(trace.y)).sum();
    });
    std::ranges::transform(named.points, std::back_inserter(named.labels), &Message::verbatim);
    return traces;
}

/// The lines of the points that have positions, and the subject's kind and unit.
std::vector<MapLine> profileLines(const FigureSubject& subject) {
    DamLayout layout = layOutDam(subject.record(), subject.point().kind);
    for (MapLine& line : layout.lines) {
        std::erase_if(line.places, [&](const MapPlace& place) {
            return subject.record().point(place.point).unit != subject.point().unit;
        });
    }
    std::erase_if(layout.lines, [&](const MapLine& line) { return layout.schematic || line.places.empty(); });
    return layout.lines;
}

} // namespace

Figure levelLoopFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    if (!subject.record().load(LoadKind::Level)) {
        throw Error(Message::tr("The project has no reservoir level. Import it to see this figure."));
    }
    const DailySeries levels = subject.record().load(LoadKind::Level)->daily();
    const DailySeries readings = readingsInWindow(subject);
    Trace dots{.name = Message::verbatim(point.name), .mark = Mark::Dots, .inLegend = false};
    for (std::size_t i = 0; i < readings.size(); ++i) {
        if (const double level = levels.on(readings.days[i]); !std::isnan(level)) {
            const Date date = dateOf(readings.days[i]);
            dots.x.push_back(level);
            dots.y.push_back(readings.values[i]);
            dots.shades.push_back(date.month - 1 + (date.day - 0.5) / 31);
        }
    }
    if (dots.x.empty()) {
        throw Error(
            Message::tr(
                "The reservoir level is not known on any day that %1 was read. Import it for those days.")
                .arg(point.name));
    }
    const Panel panel{.x = {.title = withUnit(Message::tr("Reservoir level"), "m")},
                      .y = {.title = readingTitle(point)},
                      .traces = {dots}};
    return {.title = Message::tr("%1 against the reservoir level, %2 to %3")
                         .arg(point.name)
                         .arg(isoDate(readings.days.front()))
                         .arg(isoDate(readings.days.back())),
            .panels = {panel},
            .shading = Shading{Message::tr("Month"), 0, 12, Ramp::Seasons},
            .notes = senseNotes(point)};
}

Figure plumbLineProfile(const FigureSubject& subject) {
    const Point& point = subject.point();
    const std::vector<MapLine> lines = profileLines(subject);
    const auto line = std::ranges::find_if(lines, [&](const MapLine& candidate) {
        return std::ranges::find(candidate.places, point.name, &MapPlace::point) != candidate.places.end();
    });
    if (line == lines.end() || line->places.size() < 2) {
        throw Error(
            Message::tr("%1 is not on a plumb line. That takes two points of one section, each with a "
                        "chainage and an elevation.")
                .arg(point.name));
    }
    Panel panel{.x = {.title = readingTitle(point)}, .y = {.title = withUnit(Message::tr("Elevation"), "m")}};
    panel.traces = profileTraces(subject, line->places, &MapPlace::elevation);
    for (Trace& trace : panel.traces) {
        std::swap(trace.x, trace.y);
    }
    return {.title = line->name.empty()
                         ? Message::tr("Profile along the plumb line of %1").arg(point.name)
                         : Message::tr("Profile along the plumb line of section %1").arg(line->name),
            .panels = {panel},
            .notes = senseNotes(point)};
}

Figure crestProfile(const FigureSubject& subject) {
    std::vector<MapPlace> tops;
    for (const MapLine& line : profileLines(subject)) {
        tops.push_back(line.places.front());
    }
    if (!tops.empty()) {
        // A line that ends far below the crest says nothing about it.
        const DamOutline dam = outlineOf(subject.record());
        const double highest = std::ranges::max(tops, {}, &MapPlace::elevation).elevation;
        std::erase_if(tops, [&](const MapPlace& top) {
            return top.elevation < highest - 0.1 * (dam.crest - dam.base);
        });
    }
    if (tops.size() < 2) {
        throw Error(
            Message::tr("A profile along the crest takes points near the top of two sections, each with a "
                        "chainage and an elevation."));
    }
    Panel panel{.x = {.title = withUnit(Message::tr("Chainage"), "m"), .reversed = true},
                .y = {.title = readingTitle(subject.point())}};
    panel.traces = profileTraces(subject, tops, &MapPlace::chainage);
    return {.title = Message::tr("Profile along the crest"),
            .panels = {panel},
            .notes = senseNotes(subject.point())};
}

} // namespace plumbline
