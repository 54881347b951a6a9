#include "core/figures/profile_figures.h"

#include "core/figures/dam_layout.h"
#include "core/figures/line_readings.h"
#include "core/figures/traces.h"
#include "core/record/lines.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// Points that lie closer than this, in metres, are at one place.
constexpr double samePlace = 0.5;

Axis axisAlong(Course course, const std::vector<std::string>& points) {
    switch (course) {
    case Course::Chainage:
        return {.title = withUnit(Message::tr("Chainage"), "m"), .reversed = true};
    case Course::Elevation:
        return {.title = withUnit(Message::tr("Elevation"), "m")};
    case Course::Offset:
        return {.title = withUnit(Message::tr("Offset downstream"), "m")};
    case Course::Order:
        break;
    }
    return categoryAxis(points);
}

std::vector<std::string> namesIn(const ComparableReadings& all) {
    std::vector<std::string> names(all.points.size());
    std::ranges::transform(all.points, names.begin(), &Point::name);
    return names;
}

/// The readings as y. A point that was not in service is passed over, and one that was merely not read breaks
/// the line.
Trace profileOn(const ProfileDate& date, const ComparableReadings& all, Course course) {
    Trace trace{.name = date.name, .mark = Mark::LineWithMarkers};
    for (std::size_t i = 0; i < all.points.size(); ++i) {
        const double value = readingNear(all.readings[i], date.day);
        if (!std::isnan(value) || (!all.readings[i].empty() && all.readings[i].span().contains(date.day))) {
            trace.x.push_back(coordinateOf(all.points[i]->position, course).value_or(static_cast<double>(i)));
            trace.y.push_back(value);
            trace.points.push_back(all.points[i]->name);
        }
    }
    if (asVector(trace.y).array().isNaN().all()) {
        throw Error(
            Message::tr("None of these points was read on %1. Choose another date.").arg(isoDate(date.day)));
    }
    return trace;
}

Panel profilePanel(const FigureSubject& subject, const ComparableReadings& all, Course course) {
    Panel panel{.x = axisAlong(course, namesIn(all)),
                .y = {.title = all.axisTitle(subject.record().damType)}};
    for (const ProfileDate& date : profileDates(subject, all.leading(subject))) {
        panel.traces.push_back(profileOn(date, all, course));
        panel.traces.back().ink = seriesInk(static_cast<int>(panel.traces.size()) - 1);
    }
    if (course != Course::Order) {
        // The outermost of the fullest profiles carries the names.
        Trace& named = *std::ranges::max_element(panel.traces, {}, [](const Trace& trace) {
            return std::pair(trace.y.size(),
                             asVector(trace.y).array().isNaN().select(0, asVector(trace.y)).sum());
        });
        std::ranges::transform(named.points, std::back_inserter(named.labels), &Message::verbatim);
    }
    return panel;
}

Figure profileFigure(const FigureSubject& subject, const std::vector<std::string>& points, Course course,
                     Message title) {
    const ComparableReadings all = ComparableReadings::of(subject, points);
    Panel panel = profilePanel(subject, all, course);
    // Movements downwards are drawn downwards.
    panel.y.reversed = course != Course::Elevation && all.points.front()->positiveSense == Sense::Down;
    if (course == Course::Elevation) {
        std::swap(panel.x, panel.y);
        for (Trace& trace : panel.traces) {
            std::swap(trace.x, trace.y);
        }
    }
    return {.title = std::move(title), .panels = {std::move(panel)}, .notes = all.notes};
}

/// The placed points of the subject's family and unit that `chosen` picks, in the order of a coordinate. Of
/// those at one place on it that were in service together, only the one with the least `distance` stays.
template <class Chosen, class Distance>
std::vector<std::string> pointsAlong(const FigureSubject& subject, Course course, const Chosen& chosen,
                                     const Distance& distance) {
    const Point& own = subject.point();
    std::vector<const Point*> found;
    for (const Point& point : subject.record().points) {
        if (point.family() == own.family() && point.unit == own.unit && !point.readings.empty() &&
            point.position.chainage && point.position.elevation && chosen(point.position)) {
            found.push_back(&point);
        }
    }
    const auto along = [course](const Point* point) { return *coordinateOf(point->position, course); };
    std::ranges::stable_sort(found, {}, [&](const Point* point) {
        return course == Course::Elevation ? -along(point) : along(point);
    });
    std::vector<std::string> names;
    for (const Point* point : found) {
        const auto displaces = [&](const Point* other) {
            const auto claim = [&](const Point* one) {
                return std::tuple(distance(one->position), one != &own, one);
            };
            return std::abs(along(other) - along(point)) < samePlace && claim(other) < claim(point) &&
                   other->readings.times->front() <= point->readings.times->back() &&
                   point->readings.times->front() <= other->readings.times->back();
        };
        if (std::ranges::none_of(found, displaces)) {
            names.push_back(point->name);
        }
    }
    return names;
}

} // namespace

Figure lineProfile(const FigureSubject& subject) {
    const InstrumentLine line = lineOf(subject);
    return profileFigure(subject, line.points, courseOf(subject.record(), line.points),
                         Message::tr("Profile along %1").arg(line.name));
}

Figure plumbLineProfile(const FigureSubject& subject) {
    const Point& point = subject.point();
    const Position& own = point.position;
    const auto sideways = [&](const Position& at) {
        return std::abs(*at.chainage - own.chainage.value_or(0));
    };
    const auto isOnIt = [&](const Position& at) {
        return own.chainage && at.section == own.section &&
               (!own.section.empty() || sideways(at) < samePlace);
    };
    const std::vector<std::string> points = pointsAlong(subject, Course::Elevation, isOnIt, sideways);
    if (points.size() < 2) {
        throw Error(
            Message::tr("%1 is not on a plumb line. That takes two points of one section, each with a "
                        "chainage and an elevation.")
                .arg(point.name));
    }
    return profileFigure(subject, points, Course::Elevation,
                         own.section.empty()
                             ? Message::tr("Profile along the plumb line of %1").arg(point.name)
                             : Message::tr("Profile along the plumb line of section %1").arg(own.section));
}

Figure crestProfile(const FigureSubject& subject) {
    const auto depth = [](const Position& at) { return -*at.elevation; };
    std::vector<std::string> points =
        pointsAlong(subject, Course::Chainage, [](const Position&) { return true; }, depth);
    if (!points.empty()) {
        const DamOutline dam = outlineOf(subject.record());
        const auto elevationOf = [&](const std::string& name) {
            return *subject.record().point(name).position.elevation;
        };
        const double lowest =
            elevationOf(std::ranges::max(points, {}, elevationOf)) - 0.1 * (dam.crest - dam.base);
        std::erase_if(points, [&](const std::string& name) { return elevationOf(name) < lowest; });
    }
    if (points.size() < 2) {
        throw Error(
            Message::tr("A profile along the crest takes points near the top of two sections, each with a "
                        "chainage and an elevation."));
    }
    return profileFigure(subject, points, Course::Chainage, Message::tr("Profile along the crest"));
}

Figure upliftFigure(const FigureSubject& subject) {
    const Record& record = subject.record();
    const Point& own = subject.point();
    std::vector<std::string> points;
    for (const Point& point : record.points) {
        if (point.kind.quantity == Quantity::PiezometricLevel && point.position.offset &&
            point.position.section == own.position.section) {
            points.push_back(point.name);
        }
    }
    if (points.empty()) {
        throw Error(
            Message::tr("The section of %1 has no piezometric level with an offset. Give its standpipes "
                        "their quantity, section and offset under Data, Instruments.")
                .arg(own.name));
    }
    std::ranges::stable_sort(points, {},
                             [&](const std::string& name) { return *record.point(name).position.offset; });
    FigureSubject absolute = subject;
    absolute.reference.reset();
    const ComparableReadings all = ComparableReadings::of(absolute, points);
    Figure figure{.title = own.position.section.empty()
                               ? Message::tr("Uplift across the dam")
                               : Message::tr("Uplift across section %1").arg(own.position.section),
                  .panels = {profilePanel(absolute, all, Course::Offset)},
                  .notes = all.notes};
    Panel& panel = figure.panels.front();

    const DamView* view = record.findView(Projection::Section, own.position.section);
    const bool drawn = view && !view->outlineX.empty();
    const double heel =
        drawn ? std::ranges::min(view->outlineX) : std::min(0.0, *all.points.front()->position.offset);
    const std::vector<ProfileDate> dates = profileDates(absolute, all.leading(absolute));
    for (std::size_t i = 0; i < dates.size(); ++i) {
        const auto headOf = [&](LoadKind kind) {
            return record.load(kind) ? readingNear(record.load(kind)->daily(), dates[i].day) : missing;
        };
        const Trace measured = panel.traces[i];
        const double toe = drawn ? std::ranges::max(view->outlineX) : missing;
        panel.traces.push_back({.name = measured.name,
                                .ink = measured.ink,
                                .stroke = Stroke::Dashed,
                                .x = {heel, measured.x.front(), measured.x.back(), measured.x.back(), toe},
                                .y = {headOf(LoadKind::Level), measured.y.front(), missing, measured.y.back(),
                                      drawn ? headOf(LoadKind::Tailwater) : missing},
                                .scenery = true});
        if (const double tailwater = headOf(LoadKind::Tailwater);
            !drawn && i + 1 == dates.size() && !std::isnan(tailwater)) {
            panel.traces.push_back({.name = Message::tr("Tailwater on %1").arg(isoDate(dates[i].day)),
                                    .ink = {Ink::Water},
                                    .stroke = Stroke::Dotted,
                                    .x = {heel, measured.x.back()},
                                    .y = {tailwater, tailwater}});
        }
    }
    if (drawn) {
        panel.traces.insert(panel.traces.begin(), {.mark = Mark::Area,
                                                   .ink = {Ink::Concrete},
                                                   .x = view->outlineX,
                                                   .y = view->outlineY,
                                                   .scenery = true});
    }
    figure.notes.push_back(
        drawn
            ? Message::tr(
                  "The dashed lines lead to the reservoir level at the heel and to the tailwater at the toe.")
            : Message::tr("The dashed lines lead to the reservoir level at the dam's axis. Draw the "
                          "cross-section to see the heel and the toe."));
    return figure;
}

Figure heatMapFigure(const FigureSubject& subject) {
    constexpr int mostCells = 12'000;
    constexpr int mostColumns = 400;
    const InstrumentLine line = lineOf(subject);
    // Each point is taken less its own mean, so none needs a reading on a common day.
    const ComparableReadings all =
        ComparableReadings::of(subject, line.points, ComparableReadings::Zero::OnlyIfAsked);
    const DailySeries leading = all.leading(subject);
    DayRange span{latestDay, earliestDay};
    std::vector<DailySeries> shown;
    for (const DailySeries& readings : all.readings) {
        if (!shown.emplace_back(readings.within(subject.window)).empty()) {
            span = {std::min(span.first, shown.back().days.front()),
                    std::max(span.last, shown.back().days.back())};
        }
    }
    if (span.empty()) {
        throw Error(Message::tr("%1 has no readings in this period. Choose a longer one.").arg(line.name));
    }
    const int columns = std::clamp(mostCells / static_cast<int>(shown.size()), 20, mostColumns);
    const int rounds = leading.empty() ? 1 : intervalAround(leading.days, std::ssize(leading.days));
    const int width = std::max(rounds + (rounds / 4), (span.length() + columns - 1) / columns);

    Trace cells{.name = Message::verbatim(line.name),
                .mark = Mark::Cells,
                .cellWidth = static_cast<double>(width),
                .inLegend = false};
    for (std::size_t row = 0; row < shown.size(); ++row) {
        const double zero = all.reference || shown[row].empty() ? 0 : asVector(shown[row].values).mean();
        for (Day first = span.first; first <= span.last; first += width) {
            if (const DailySeries inCell = shown[row].within({first, first + width - 1}); !inCell.empty()) {
                cells.x.push_back(first + ((width - 1) / 2.0));
                cells.y.push_back(static_cast<double>(row));
                cells.shades.push_back(asVector(inCell.values).mean() - zero);
                cells.points.push_back(all.points[row]->name);
            }
        }
    }
    const double reach = std::max(1e-12, quantile(asVector(cells.shades).cwiseAbs(), 0.995));
    Panel panel{
        .x = {.scale = Scale::Calendar}, .y = categoryAxis(namesIn(all)), .traces = {std::move(cells)}};
    panel.y.reversed = true;
    const Message title =
        all.reference ? all.axisTitle(subject.record().damType)
                      : withUnit(Message::tr("Departure from the point's mean"), all.points.front()->unit);
    return {.title = Message::tr("%1 in space and time").arg(line.name),
            .panels = {std::move(panel)},
            .shading = Shading{title, -reach, reach, Ramp::Diverging},
            .notes = all.notes};
}

} // namespace plumbline
