#include "core/watch/findings.h"

#include "core/base/parallel.h"
#include "core/watch/examination.h"
#include "core/watch/incidents.h"
#include "core/watch/remarks.h"
#include "core/watch/shared_movement.h"
#include "core/watch/stuck_gauges.h"
#include "core/watch/wording.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Tracks followAll(const Occasion& occasion, const Neighbourhood& neighbourhood, const Progress& progress) {
    Tracks tracks;
    std::vector<FollowedPoint> points;
    for (const Point& point : occasion.record.points) {
        if (const AdoptedModel* model = occasion.surveillance.modelOf(point.name);
            model && point.isInService(occasion.asOf)) {
            points.push_back({&model->frozen, &tracks[point.name]});
        }
    }
    parallelFor(std::ssize(points), [&](Index i) {
        const auto [model, track] = points[i];
        *track = follow(*model, occasion.record,
                        dailySpreads(occasion.record.point(model->point), {earliestDay, occasion.asOf}),
                        occasion.loads);
        progress.advance(0.8 / static_cast<double>(points.size()));
    });
    allowForStuckGauges(points, occasion.record, occasion.loads);
    compareNeighbours(tracks, neighbourhood);
    for (auto& [point, track] : tracks) {
        track.past = {};
    }
    return tracks;
}

/// The usual σ of the points that measure one quantity in one unit. Sizes are compared in it, so that a quiet
/// point's small movement does not outrank a large one.
class Yardsticks {
public:
    Yardsticks(const Record& record, const Tracks& tracks, Day asOf) {
        std::map<Measure, std::vector<double>> sigmas;
        std::map<Measure, std::vector<double>> guesses;
        for (const Point& point : record.points) {
            if (const auto track = tracks.find(point.name); track != tracks.end()) {
                sigmas[measureOf(point)].push_back(track->second.watch.noise.deviation);
            } else if (const DailySeries daily = point.daily({earliestDay, asOf}); !daily.empty()) {
                // A model leaves about this much of the readings' spread unexplained.
                guesses[measureOf(point)].push_back(
                    0.2 * (quantile(asVector(daily.values), 0.75) - quantile(asVector(daily.values), 0.25)));
            }
        }
        sigmas.merge(guesses);
        for (const auto& [measure, all] : sigmas) {
            m_usual[measure] = median(asVector(all));
        }
    }

    double of(const Point& point) const {
        constexpr double forWhatNeverMoved = 0.01;
        const auto usual = m_usual.find(measureOf(point));
        return usual != m_usual.end() && usual->second > 0 ? usual->second : forWhatNeverMoved;
    }

private:
    using Measure = std::pair<Quantity, std::string>;
    static Measure measureOf(const Point& point) { return {point.kind.quantity, point.unit}; }

    std::map<Measure, double> m_usual;
};

/// The two most pressing alerts, and whatever else bears on them.
Message whyOf(const std::vector<Symptom>& symptoms, const Message& reassurance) {
    constexpr int mostAlertsTold = 2;
    Message alerts;
    Message lapses;
    Message rest;
    int count = 0;
    bool isOutside = false;
    for (const Symptom& symptom : symptoms) {
        if (!symptom.stands()) {
            break;
        }
        if (symptom.isAlert()) {
            alerts = ++count <= mostAlertsTold ? followedBy(alerts, symptom.text) : alerts;
        } else if (symptom.cause != Cause::OutsideBand || count == 0) {
            Message& part = symptom.isLapse() ? lapses : rest;
            part = followedBy(part, symptom.text);
            isOutside = isOutside || symptom.cause == Cause::OutsideBand;
        }
    }
    if (count > mostAlertsTold) {
        alerts =
            followedBy(alerts, Message::tr("Further alerts of this point: %1.").arg(count - mostAlertsTold));
    }
    const Message told = followedBy(followedBy(alerts, lapses), rest);
    return alerts.empty() && lapses.empty() && !isOutside ? followedBy(told, reassurance) : told;
}

Finding findingOf(const Point& point, const Tracks& tracks, double yardstick, const Occasion& occasion) {
    if (!point.isInService(occasion.asOf)) {
        return {point.name, Status::Retired,
                Message::tr("It has been out of service since %1.").arg(isoDate(*point.retired))};
    }
    const auto track = tracks.find(point.name);
    const bool hasModel = track != tracks.end();
    Examination examined = examine(point, hasModel ? &track->second : nullptr, yardstick, occasion);
    std::ranges::stable_sort(examined.symptoms, {}, [](const Symptom& symptom) {
        return std::tuple(!symptom.stands(), !symptom.isAlert(), !symptom.isLapse(), symptom.status(),
                          !symptom.isNew(), -symptom.grade, symptom.ended.has_value(),
                          -std::abs(symptom.size));
    });
    Finding finding{point.name, hasModel ? Status::Ok : Status::Unmodelled,
                    whyOf(examined.symptoms, examined.reassurance), std::move(examined.symptoms)};
    finding.lastReading = examined.lastReading;
    if (const Symptom* leading = finding.leading()) {
        finding.status = leading->status();
        for (const Symptom& symptom : finding.symptoms) {
            finding.severity =
                std::max(finding.severity, symptom.stands() ? std::abs(symptom.size) / yardstick : 0);
        }
    }
    return finding;
}

template <class Counts>
Verdict verdictOf(const Findings& findings, const Counts& counts) {
    Verdict verdict = findings.isSetUp ? Verdict::Normal : Verdict::Unwatched;
    for (const Finding& finding : findings.points) {
        for (const Symptom& symptom : finding.symptoms) {
            if (counts(symptom) && (symptom.isAlert() || symptom.isLapse())) {
                verdict = std::max(verdict, symptom.isAlert() ? Verdict::Alert : Verdict::Unwatched);
            }
        }
    }
    return verdict;
}

} // namespace

const Symptom* Finding::leading() const {
    return !symptoms.empty() && symptoms.front().stands() ? &symptoms.front() : nullptr;
}

std::optional<Day> Finding::since() const {
    return leading() ? std::optional(leading()->since) : std::nullopt;
}

std::optional<int> Finding::grade() const {
    int gravest = 0;
    for (const Symptom& symptom : symptoms) {
        gravest = std::max(gravest, symptom.stands() ? symptom.grade : 0);
    }
    return gravest > 0 ? std::optional(gravest) : std::nullopt;
}

bool Finding::isNew() const {
    return std::ranges::any_of(symptoms, &Symptom::isNew);
}

Message Finding::explanation() const {
    if (!isAcknowledged()) {
        return why;
    }
    const Acknowledgement& given = *leading()->acknowledgement;
    const Message seen =
        given.note.empty() ? Message::tr("Acknowledged on %1.") : Message::tr("Acknowledged on %1: %2");
    return followedBy(why, seen.arg(isoDate(given.day)).arg(given.note));
}

std::vector<Acknowledgement> Finding::acknowledged(Day day, const std::string& note) const {
    std::vector<Acknowledgement> given;
    for (const Symptom& symptom : symptoms) {
        if (!symptom.acknowledgement && (symptom.isNew() || &symptom == leading())) {
            given.push_back({point, symptom.cause, symptom.since, symptom.size, symptom.grade, lastReading,
                             symptom.text, day, note});
        }
    }
    return given;
}

const Finding* Findings::of(std::string_view point) const {
    const auto found = std::ranges::find(points, point, &Finding::point);
    return found == points.end() ? nullptr : &*found;
}

Index Findings::count(Status status) const {
    return std::ranges::count(points, status, &Finding::status);
}

Verdict Findings::verdict() const {
    return verdictOf(*this, std::mem_fn(&Symptom::stands));
}

Verdict Findings::verdictOnNews() const {
    return verdictOf(*this, std::mem_fn(&Symptom::isNew));
}

Findings check(const Record& record, const Surveillance& surveillance, Day asOf, const Progress& progress) {
    const LoadStates loads = loadStatesOf(record, asOf);
    const Occasion occasion{record, surveillance, loads, asOf};
    const Neighbourhood neighbourhood(record, surveillance);
    Findings findings{asOf, surveillance.isSetUp(), std::vector<Finding>(record.points.size())};
    findings.tracks = followAll(occasion, neighbourhood, progress.part(0.7));

    const Yardsticks yardsticks(record, findings.tracks, asOf);
    parallelFor(std::ssize(record.points), [&](Index i) {
        findings.points[i] =
            findingOf(record.points[i], findings.tracks, yardsticks.of(record.points[i]), occasion);
        progress.advance(0.2 / static_cast<double>(record.points.size()));
    });
    std::ranges::stable_sort(findings.points, {}, [](const Finding& finding) {
        const bool needsLook =
            finding.leading() && (finding.leading()->isAlert() || finding.leading()->isLapse());
        return std::tuple(!needsLook, finding.status, !finding.isNew(), -finding.grade().value_or(0),
                          -finding.severity);
    });

    findings.incidents = incidentsOf(findings.points, record, neighbourhood);
    addScopes(findings, neighbourhood);
    findings.lapses = lapsesOf(findings.points);
    findings.notes = remarksOn(occasion, findings.tracks);
    return findings;
}

} // namespace plumbline
