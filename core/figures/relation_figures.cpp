#include "core/figures/relation_figures.h"

#include "core/factors/timeline.h"
#include "core/figures/hull.h"
#include "core/figures/line_readings.h"
#include "core/figures/readings_figure.h"
#include "core/figures/traces.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

DailySeries readingsInWindow(const FigureSubject& subject) {
    DailySeries readings = subject.point().daily(subject.window);
    if (readings.empty()) {
        throw Error(
            Message::tr("%1 has no readings in this period. Choose a longer one.").arg(subject.point().name));
    }
    return readings;
}

/// A point's readings as y, beside another series' of the same round as x.
struct Pairs {
    Pairs(const Point& point, const DailySeries& readings, const Instrument& other) {
        const DailySeries others = other.daily();
        for (std::size_t i = 0; i < readings.size(); ++i) {
            if (const double value = readingNear(others, readings.days[i]); !std::isnan(value)) {
                days.push_back(readings.days[i]);
                x.push_back(value);
                y.push_back(readings.values[i]);
            }
        }
        if (days.empty()) {
            throw Error(Message::tr("%1 is not known on any day that %2 was read. Import it for those days.")
                            .arg(other.name)
                            .arg(point.name));
        }
    }

    std::vector<Day> days;
    std::vector<double> x;
    std::vector<double> y;
};

Message titleOfSeries(const Record& record, const Instrument& series) {
    const Load* load = record.findLoad(series.name);
    return withUnit(load ? load->label() : Message::verbatim(series.name), series.unit);
}

void addFit(Figure& figure, const Pairs& pairs) {
    const auto x = asVector(pairs.x);
    const auto y = asVector(pairs.y);
    const double r = correlation(x, y);
    if (std::isnan(r)) {
        return;
    }
    const double slope = r * standardDeviation(y) / standardDeviation(x);
    const auto lineAt = [&](double at) { return y.mean() + (slope * (at - x.mean())); };
    figure.panels.front().traces.push_back({.name = Message::tr("Fitted line"),
                                            .ink = {Ink::Text},
                                            .stroke = Stroke::Dashed,
                                            .x = {x.minCoeff(), x.maxCoeff()},
                                            .y = {lineAt(x.minCoeff()), lineAt(x.maxCoeff())}});
    figure.notes.push_back(Message::tr("The fitted line has the slope %1, and r = %2 over %3 readings.")
                               .arg(slope)
                               .arg(r, 2)
                               .arg(x.size()));
}

void addEnvelope(Figure& figure, const Trace& earlier, const Trace& latest) {
    std::vector<Corner> corners;
    std::ranges::transform(earlier.x, earlier.y, std::back_inserter(corners),
                           [](double x, double y) { return Corner(x, y); });
    const std::vector<Corner> hull = convexHull(corners);
    if (hull.size() < 3) {
        return;
    }
    Trace envelope{.name = Message::tr("Envelope of earlier years"), .mark = Mark::Area, .ink = {Ink::Faint}};
    for (const auto& [x, y] : hull) {
        envelope.x.push_back(x);
        envelope.y.push_back(y);
    }
    int outside = 0;
    for (std::size_t i = 0; i < latest.x.size(); ++i) {
        outside += isInsideHull(hull, {latest.x[i], latest.y[i]}) ? 0 : 1;
    }
    std::vector<Trace>& traces = figure.panels.front().traces;
    traces.insert(traces.begin(), std::move(envelope));
    figure.notes.push_back(Message::tr("Of the %1 readings of %2, %3 lie outside the envelope.")
                               .arg(latest.x.size())
                               .arg(latest.name)
                               .arg(outside));
}

/// The least and the most that was read on each day of the year, between readings too.
Trace rangeOverYears(const DailySeries& readings, int firstYear, int lastYear) {
    constexpr int daysInYear = 365;
    const int longestInterval =
        readings.empty() ? 1 : intervalAround(readings.days, std::ssize(readings.days));
    GapRule rule = GapRule::forInterval(longestInterval);
    rule.longestHold = 0;
    const Timeline timeline(readings.days, readings.values, rule);
    Trace band{.name = Message::tr("Range of %1 to %2").arg(firstYear).arg(lastYear),
               .mark = Mark::Band,
               .ink = {Ink::Muted}};
    band.y = band.upper = std::vector(daysInYear, missing);
    for (int year = firstYear; year <= lastYear; ++year) {
        const Vector values = timeline.values(daysOfYear(year));
        for (int day = 0; day < daysInYear; ++day) {
            band.y[day] = std::fmin(band.y[day], values[day]);
            band.upper[day] = std::fmax(band.upper[day], values[day]);
        }
    }
    band.x = toStdVector(Vector::LinSpaced(daysInYear, 1, daysInYear));
    return band;
}

} // namespace

Figure levelLoopFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const Load* level = subject.record().load(LoadKind::Level);
    if (!level) {
        throw Error(Message::tr("The project has no reservoir level. Import it to see this figure."));
    }
    const DailySeries readings = readingsInWindow(subject);
    const Pairs pairs(point, readings, *level);
    Trace dots{.name = Message::verbatim(point.name),
               .mark = Mark::Dots,
               .x = pairs.x,
               .y = pairs.y,
               .inLegend = false};
    for (const Day day : pairs.days) {
        const Date date = dateOf(day);
        dots.shades.push_back(date.month - 1 + (date.day - 0.5) / 31);
    }
    const Panel panel{.x = {.title = titleOfSeries(subject.record(), *level)},
                      .y = {.title = readingTitle(point, subject.record().damType)},
                      .traces = {dots}};
    return {.title = Message::tr("%1 against the reservoir level, %2 to %3")
                         .arg(point.name)
                         .arg(isoDate(readings.days.front()))
                         .arg(isoDate(readings.days.back())),
            .panels = {panel},
            .shading = Shading{Message::tr("Month"), 0, 12, Ramp::Seasons},
            .notes = senseNotes(point)};
}

Figure againstFigure(const FigureSubject& subject) {
    const Record& record = subject.record();
    const Point& point = subject.point();
    if (subject.series.empty() && record.loads.empty()) {
        throw Error(
            Message::tr("The project has no load. Choose another series to set %1 against.").arg(point.name));
    }
    const Load* level = record.load(LoadKind::Level);
    const Instrument& other = !subject.series.empty() ? record.instrument(subject.series.front())
                              : level                 ? *level
                                                      : record.loads.front();
    const Pairs pairs(point, readingsInWindow(subject), other);

    const int year = dateOf(pairs.days.back()).year;
    const auto split = std::ranges::lower_bound(pairs.days, daysOfYear(year).first) - pairs.days.begin();
    const Trace earlier{.name = Message::tr("Earlier years"),
                        .mark = Mark::Dots,
                        .ink = {Ink::Muted},
                        .x = {pairs.x.begin(), pairs.x.begin() + split},
                        .y = {pairs.y.begin(), pairs.y.begin() + split},
                        .inLegend = split > 0};
    const Trace latest{.name = Message::verbatim(std::to_string(year)),
                       .mark = pairs.x.size() - split > 60 ? Mark::Dots : Mark::LineWithMarkers,
                       .ink = seriesInk(1),
                       .stroke = Stroke::Thin,
                       .x = {pairs.x.begin() + split, pairs.x.end()},
                       .y = {pairs.y.begin() + split, pairs.y.end()}};
    const Load* load = record.findLoad(other.name);
    Figure figure{.title = Message::tr("%1 against %2")
                               .arg(point.name)
                               .arg(load ? load->label() : Message::verbatim(other.name)),
                  .panels = {{.x = {.title = titleOfSeries(record, other)},
                              .y = {.title = readingTitle(point, record.damType)},
                              .traces = {earlier, latest}}},
                  .notes = senseNotes(point)};
    addFit(figure, pairs);
    addEnvelope(figure, earlier, latest);
    return figure;
}

Figure yearOverYearFigure(const FigureSubject& subject) {
    constexpr int yearsDrawn = 4;
    const Point& point = subject.point();
    const DailySeries readings = readingsInWindow(subject);
    const int firstYear = dateOf(readings.days.front()).year;
    const int lastYear = dateOf(readings.days.back()).year;
    const int firstDrawn = lastYear - firstYear <= yearsDrawn ? firstYear : lastYear - yearsDrawn + 1;

    Panel panel{.x = {.title = Message::tr("Day of the year"), .scale = Scale::Year, .from = 1, .to = 366},
                .y = {.title = readingTitle(point, subject.record().damType)}};
    if (firstDrawn > firstYear) {
        panel.traces.push_back(rangeOverYears(
            readings.within({earliestDay, daysOfYear(firstDrawn).first - 1}), firstYear, firstDrawn - 1));
    }
    for (int year = firstDrawn; year <= lastYear; ++year) {
        const DayRange days = daysOfYear(year);
        Trace line = timeTrace(Message::verbatim(std::to_string(year)),
                               year == lastYear ? Ink{Ink::Text} : seriesInk(lastYear - year - 1),
                               readings.within(days));
        line.stroke = year == lastYear ? Stroke::Heavy : Stroke::Solid;
        for (double& day : line.x) {
            day -= days.first - 1;
        }
        if (!line.x.empty()) {
            panel.traces.push_back(std::move(line));
        }
    }
    return {.title = Message::tr("%1, year over year").arg(point.name),
            .panels = {std::move(panel)},
            .notes = senseNotes(point)};
}

} // namespace plumbline
