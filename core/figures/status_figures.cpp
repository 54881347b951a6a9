#include "core/figures/status_figures.h"

#include "core/figures/dam_map.h"
#include "core/figures/readings_figure.h"
#include "core/figures/traces.h"
#include "core/watch/examination.h"

#include <algorithm>
#include <ranges>

namespace plumbline {
namespace {

Findings findingsOf(const FigureSubject& subject, const Progress& progress) {
    const Day end = subject.window.last;
    return check(subject.record(), subject.project->surveillance,
                 dayToJudge(subject.record(), end == latestDay ? std::nullopt : std::optional(end)),
                 progress);
}

Span alertSpan(Day since, std::optional<Day> ended, Day last) {
    return {since - 0.5, std::max(since, ended.value_or(last + 1) - 1) + 0.5, {}, {Ink::Alert}};
}

/// Every raw reading, since a day's mean may hide what raised an alert.
Trace measuredTrace(const Point& point, DayRange days) {
    Trace measured{.name = Message::tr("Measured"), .mark = Mark::Dots, .ink = {Ink::Text}};
    for (const Reading& reading : rawReadings(point, days)) {
        measured.x.push_back(static_cast<double>(reading.time) / secondsPerDay);
        measured.y.push_back(reading.value);
    }
    return measured;
}

void addLimits(Panel& panel, const Limits& limits) {
    for (int grade = 1; const Bounds& bounds : limits.grades) {
        for (const std::optional<double> limit : {bounds.lower, bounds.upper}) {
            if (limit) {
                panel.guides.push_back({.y = limit,
                                        .label = Message::tr("Grade %1").arg(grade),
                                        .ink = {grade == 1 ? Ink::Warning : Ink::Alert},
                                        .stroke = grade == gravestGrade ? Stroke::Thin : Stroke::Dashed});
            }
        }
        ++grade;
    }
}

Panel referencePanel(const Record& record, const Point& point, Reference reference, Day last) {
    reference.accepted = 0;
    reference.since = earliestDay;
    DailySeries distances;
    for (const Residual& distance :
         distancesFrom(reference, record, {reference.frozen.until() - 365, last})) {
        distances.days.push_back(distance.day);
        distances.values.push_back(distance.value);
    }
    Panel panel = timePanel(withUnit(Message::tr("From the first model"), point.unit));
    panel.traces = {timeTrace(Message::tr("From the first model"), seriesInk(1), distances, Mark::Dots)};
    panel.guides = {zeroLine()};
    return panel;
}

} // namespace

Ink statusInk(Status status) {
    switch (status) {
    case Status::Alert:
        return {Ink::Alert, 2};
    case Status::Stale:
        return {Ink::Text, 1};
    case Status::Suspect:
        return {Ink::Warning, 3};
    case Status::Extrapolation:
        return {Ink::Water, 4};
    case Status::Unmodelled:
        return {Ink::Muted, 0};
    case Status::Retired:
        return {Ink::Faint, 1};
    case Status::Ok:
        break;
    }
    return {Ink::Good, 0};
}

Figure statusMap(const Record& record, const PointFamily& family, const Findings& findings) {
    Record shown = record;
    std::vector<MapGroup> groups;
    for (const auto& status : enumNames<Status>() | std::views::reverse) {
        MapGroup& group = groups.emplace_back(MapGroup{status.label, statusInk(status.value)});
        for (const Finding& finding : findings.points) {
            if (finding.status == status.value) {
                group.points.push_back(finding.point);
            }
        }
    }
    for (const std::string& point : groups.back().points) {
        shown.point(point).kind = family.kind;
        shown.point(point).system = family.system;
        shown.point(point).channel = family.channel;
    }
    Figure map = damMap(shown, family, Message::tr("Status on %1").arg(isoDate(findings.asOf)), groups);
    if (shown.pointNames(family) != record.pointNames(family)) {
        // No plumb line joins points of different families.
        std::erase_if(map.panels.front().traces, [](const Trace& trace) {
            return trace.scenery && trace.mark == Mark::Line && trace.ink.role == Ink::Muted;
        });
    }
    // A crowded map has no room for every name, and must not drop those that matter.
    const bool hasAlerts = !groups.back().points.empty();
    for (Trace& trace : map.panels.front().traces) {
        if (hasAlerts && trace.mark == Mark::Markers && trace.name != labelOf(Status::Alert)) {
            trace.labels.clear();
        }
    }
    return map;
}

Figure statusMapOf(const FigureSubject& subject, const Progress& progress) {
    return statusMap(subject.record(), subject.point().family(), findingsOf(subject, progress));
}

Figure trackFigure(const Record& record, const Point& point, const Track& track) {
    const Predictions& shown = track.predictions;
    const Day lastCalibrated = std::min(track.watch.from - 1, shown.days.back());
    const Message band = Message::tr("95% band");
    const Ink ink = seriesInk(0);

    Panel values = timePanel(withUnit(Message::tr("Reading"), point.unit));
    values.traces = {bandTrace(band, ink, shown.days, shown.lower, shown.upper),
                     timeTrace(Message::tr("Expected"), ink, shown.days, shown.predicted),
                     measuredTrace(point, {shown.days.front(), shown.days.back()})};
    Panel residuals = timePanel(withUnit(Message::tr("Residual"), point.unit));
    residuals.traces = {
        bandTrace(band, ink, shown.days, shown.lower - shown.predicted, shown.upper - shown.predicted),
        timeTrace(Message::tr("Residual"), {Ink::Text}, shown.days, shown.residuals(), Mark::Dots)};
    residuals.traces.back().inLegend = false;

    values.spans = {{shown.days.front() - 0.5, lastCalibrated + 0.5, Message::tr("Calibration")}};
    for (const Departure& departure : track.detection.departures) {
        values.spans.push_back(alertSpan(departure.since, departure.ended, shown.days.back()));
    }
    residuals.spans = values.spans;
    values.guides = residuals.guides = eventGuides(record, point.name);
    residuals.guides.push_back(zeroLine());
    return {.title = Message::tr("%1 against the model calibrated until %2")
                         .arg(point.name)
                         .arg(isoDate(track.watch.from - 1)),
            .panels = {std::move(values), std::move(residuals)},
            .notes = senseNotes(point)};
}

Figure watchFigure(const Project& project, const Point& point, const Findings& findings) {
    const DailySeries read = point.daily({earliestDay, findings.asOf});
    if (read.empty()) {
        throw Error(Message::tr("%1 has no reading by that day.").arg(point.name));
    }
    const Day last = read.days.back();
    Figure figure;
    if (const auto track = findings.tracks.find(point.name);
        track != findings.tracks.end() && !track->second.predictions.days.empty()) {
        figure = trackFigure(project.record, point, track->second);
        figure.panels.front().traces.back() =
            measuredTrace(point, {track->second.predictions.days.front(), last});
    } else {
        figure = {.title = Message::tr("The readings of %1").arg(point.name),
                  .panels = {timePanel(withUnit(Message::tr("Reading"), point.unit))},
                  .notes = senseNotes(point)};
        const Day from = startOfJudging(project.surveillance.beginning(), last);
        figure.panels.front().traces = {measuredTrace(point, {from - 2 * departureMemory, last})};
        figure.panels.front().guides = eventGuides(project.record, point.name);
    }
    addLimits(figure.panels.front(), project.surveillance.limitsOf(point.name));
    const std::vector<Symptom>& symptoms = findings.of(point.name)->symptoms;
    for (const Symptom& symptom : symptoms) {
        if (symptom.isAlert() && symptom.cause > Cause::Offset) {
            figure.panels.front().spans.push_back(alertSpan(symptom.since, symptom.ended, last));
        }
    }
    if (std::ranges::contains(symptoms, Cause::Creep, &Symptom::cause)) {
        figure.panels.push_back(referencePanel(project.record, point,
                                               *project.surveillance.modelOf(point.name)->reference, last));
    }
    return figure;
}

Figure watchFigureOf(const FigureSubject& subject, const Progress& progress) {
    return watchFigure(*subject.project, subject.point(), findingsOf(subject, progress));
}

} // namespace plumbline
