#include "core/watch/incidents.h"

#include "core/watch/wording.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

bool isGradual(Cause cause) {
    return cause == Cause::Drift || cause == Cause::Offset || cause == Cause::Creep ||
           cause == Cause::Limit || cause == Cause::Range;
}

bool coincide(const Symptom& one, const Symptom& other) {
    constexpr int suddenDays = 35; // A monthly round, and a little more.
    constexpr int gradualDays = 180;
    const int slack = isGradual(one.cause) || isGradual(other.cause) ? gradualDays : suddenDays;
    const bool sameWay = one.size * other.size > 0 || one.cause == Cause::Rate || other.cause == Cause::Rate;
    const bool overlap = std::max(one.since, other.since) <=
                         std::min(one.ended.value_or(latestDay), other.ended.value_or(latestDay));
    return one.isAlert() && other.isAlert() && one.stands() && other.stands() && overlap &&
           (one.since == other.since || (sameWay && std::abs(one.since - other.since) <= slack));
}

bool movedTogether(const Finding& one, const Finding& other) {
    return std::ranges::any_of(one.symptoms, [&](const Symptom& symptom) {
        return std::ranges::any_of(other.symptoms, std::bind_front(coincide, std::cref(symptom)));
    });
}

using Members = std::vector<const Finding*>;

/// The alerts that can be reached from the first, which are taken out of `alerts`.
Members takeIncident(Members& alerts, const Record& record, const Neighbourhood& neighbourhood) {
    const PointFamily family = record.point(alerts.front()->point).family();
    const auto isOfFamily = [&](const Finding* finding) {
        return record.point(finding->point).family() == family;
    };
    const auto alongside = std::ranges::count_if(alerts, [&](const Finding* other) {
        return isOfFamily(other) && movedTogether(*alerts.front(), *other);
    });
    const bool isWidespread = alongside >= 3 && 2 * alongside >= std::ssize(record.pointNames(family));

    Members members{alerts.front()};
    alerts.erase(alerts.begin());
    for (std::size_t i = 0; i < members.size(); ++i) {
        const Finding& member = *members[i];
        const auto joined = std::ranges::stable_partition(alerts, [&](const Finding* other) {
            const bool isNear = neighbourhood.of(member.point).contains(other->point) ||
                                (isWidespread && isOfFamily(other)) ||
                                areCopies(record.point(member.point), record.point(other->point));
            return !isNear || !movedTogether(member, *other);
        });
        members.insert(members.end(), joined.begin(), joined.end());
        alerts.erase(joined.begin(), joined.end());
    }
    std::ranges::sort(members);
    return members;
}

Incident incidentOf(const Members& members) {
    const Finding& worst = *members.front();
    Incident incident{.cause = worst.leading()->cause, .since = latestDay, .why = worst.why};
    for (const Finding* member : members) {
        incident.points.push_back(member->point);
        incident.grade = std::max(incident.grade, *member->grade());
        incident.since = std::min(incident.since, *member->since());
        incident.isNew = incident.isNew || member->isNew();
    }
    if (members.size() > 1) {
        incident.why = Message::tr("%1 points moved together. The worst is %2: %3")
                           .arg(members.size())
                           .arg(worst.point)
                           .arg(worst.why);
    }
    return incident;
}

} // namespace

std::vector<Incident> incidentsOf(const std::vector<Finding>& findings, const Record& record,
                                  const Neighbourhood& neighbourhood) {
    Members alerts;
    for (const Finding& finding : findings) {
        if (finding.status == Status::Alert) {
            alerts.push_back(&finding);
        }
    }
    std::vector<std::pair<Incident, double>> ranked;
    while (!alerts.empty()) {
        const Members members = takeIncident(alerts, record, neighbourhood);
        double severity = 0;
        for (const Finding* member : members) {
            severity = std::hypot(severity, member->severity);
        }
        ranked.emplace_back(incidentOf(members), severity);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& one) {
        return std::tuple(!one.first.isNew, -one.first.grade, -one.second);
    });
    std::vector<Incident> incidents;
    std::ranges::transform(ranked, std::back_inserter(incidents), &std::pair<Incident, double>::first);
    return incidents;
}

void addScopes(Findings& findings, const Neighbourhood& neighbourhood) {
    for (Incident& incident : findings.incidents) {
        for (const std::string& point : incident.points) {
            Finding& finding = *std::ranges::find(findings.points, point, &Finding::point);
            // A point can cross a limit while it does just what its model says.
            if (incident.points.size() == 1 &&
                std::ranges::none_of(finding.symptoms, [](const Symptom& symptom) {
                    return symptom.stands() && symptom.cause < Cause::Limit;
                })) {
                finding.scope = Scope::Unknown;
                continue;
            }
            const DayRange moved{*finding.since(), finding.leading()->ended.value_or(findings.asOf + 1) - 1};
            const ScopeEvidence evidence =
                judgeScope(point, moved, incident.points, neighbourhood.of(point), findings.tracks);
            finding.scope = evidence.scope;
            finding.why = followedBy(finding.why, evidence.sentence);
            incident.why = incident.points.size() == 1 ? finding.why : incident.why;
        }
    }
}

std::vector<Incident> lapsesOf(const std::vector<Finding>& findings) {
    std::map<std::pair<bool, Cause>, Incident> byCause;
    for (const Finding& finding : findings) {
        for (const Symptom& symptom : finding.symptoms) {
            if (!symptom.isLapse()) {
                continue;
            }
            Incident& lapse =
                byCause
                    .try_emplace({!symptom.isNew(), symptom.cause},
                                 Incident{{}, symptom.cause, 0, symptom.since, symptom.isNew(), symptom.text})
                    .first->second;
            lapse.points.push_back(finding.point);
            lapse.since = std::min(lapse.since, symptom.since);
        }
    }
    std::vector<Incident> lapses;
    for (auto& [key, lapse] : byCause) {
        if (lapse.points.size() > 1) {
            lapse.why = Message::tr("%1 points are not being watched. One is %2: %3")
                            .arg(lapse.points.size())
                            .arg(lapse.points.front())
                            .arg(lapse.why);
        }
        lapses.push_back(std::move(lapse));
    }
    return lapses;
}

} // namespace plumbline
