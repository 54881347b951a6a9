#include "core/watch/findings.h"

#include "core/base/parallel.h"
#include "core/study/pipeline.h"
#include "core/watch/wording.h"

#include <QDate>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// The first day of the unbroken run of rows, up to the last, for which `holds`.
template <class Predicate>
Day startOfRun(std::span<const Day> days, Predicate holds) {
    Index first = std::ssize(days) - 1;
    while (first > 0 && holds(first - 1)) {
        --first;
    }
    return days[first];
}

/// Tries the statuses on one point, in the order in which they prevail.
class Examination {
public:
    Examination(const Record& record, const Surveillance& surveillance, const Findings& findings,
                const Point& point)
        : m_record(record),
          m_findings(findings),
          m_point(point),
          m_limits(surveillance.limitsOf(point.name)),
          m_model(surveillance.modelOf(point.name)),
          m_track(m_model ? &findings.tracks.at(point.name) : nullptr),
          m_readings(point.daily().within({earliestDay, findings.asOf})) {}

    Finding finding() const {
        const std::optional<Finding> blind = m_model ? blindness() : std::nullopt;
        Finding result =
            alert().value_or(blind.value_or(m_model && !blind ? latestReading() : withoutModel()));
        if (result.status == Status::Alert && blind) {
            result.why = followedBy(result.why, blind->why);
        }
        result.point = m_point.name;
        result.isBlind = blind.has_value();
        return result;
    }

private:
    std::optional<Finding> alert() const {
        std::optional<Finding> found = beyondLimits();
        if (const Departure* open = m_track ? m_track->openDeparture() : nullptr) {
            const ScopeEvidence evidence = judgeScope(m_record, *m_model, *open, m_findings.tracks);
            const Message why = followedBy(describe(*open, m_point.unit), evidence.sentence);
            // A limit that is crossed during a departure is news, so it sets the date.
            found = {.status = Status::Alert,
                     .why = followedBy(followedBy(found ? found->why : Message{}, why), extrapolation().why),
                     .since = found ? found->since : open->since,
                     .scope = evidence.scope,
                     .size = open->size};
        }
        return found;
    }

    std::optional<Finding> beyondLimits() const {
        if (m_readings.empty() || m_limits.allow(m_readings.values.back())) {
            return {};
        }
        const double reading = m_readings.values.back();
        const bool above = reading > m_limits.upper.value_or(reading);
        const double limit = above ? *m_limits.upper : *m_limits.lower;
        return Finding{.status = Status::Alert,
                       .why =
                           (above ? Message::tr("The reading of %1, %2, lies above the fixed limit of %3.")
                                  : Message::tr("The reading of %1, %2, lies below the fixed limit of %3."))
                               .arg(isoDate(m_readings.days.back()))
                               .arg(amount(reading, m_point.unit))
                               .arg(amount(limit, m_point.unit)),
                       .since = startOfRun(m_readings.days,
                                           [this](Index i) { return !m_limits.allow(m_readings.values[i]); }),
                       .scope = Scope::Unknown,
                       .size = reading - limit};
    }

    std::optional<Finding> blindness() const {
        constexpr int leastPatience = 7; // Days.
        if (m_readings.empty()) {
            return Finding{.status = Status::Stale, .why = Message::tr("It has no reading.")};
        }
        const Day last = m_readings.days.back();
        const int interval = m_readings.within({last - 365, last}).usualInterval();
        const int patience =
            std::max({leastPatience, 3 * interval, 3 * m_model->frozen.temperament.interval});
        if (m_findings.asOf - last > patience) {
            return Finding{.status = Status::Stale,
                           .why = Message::tr("It has not been read for %1 days, since %2.")
                                      .arg(m_findings.asOf - last)
                                      .arg(isoDate(last)),
                           .since = last};
        }
        const std::vector<Day>& judged = m_track->predictions.days;
        if (judged.empty() || judged.back() < last) {
            const Day first =
                judged.empty() ? last : *std::ranges::upper_bound(m_readings.days, judged.back());
            return Finding{
                .why = Message::tr("Its readings since %1 cannot be judged, because the level or the air "
                                   "temperature is missing. Import them.")
                           .arg(isoDate(first)),
                .since = first};
        }
        return {};
    }

    /// Its sentence is empty if the latest loads lie within experience.
    Finding extrapolation() const {
        const std::vector<Day>& days = m_track->predictions.days;
        const LoadStates loads = LoadStates::on(days, m_record, m_model->frozen.plan());
        const auto excess = [&](Index row) { return m_model->frozen.experience.excess(loads, row); };
        return {.status = Status::Extrapolation,
                .why = excess(std::ssize(days) - 1),
                .since = startOfRun(days, [&](Index row) { return !excess(row).empty(); })};
    }

    Finding latestReading() const {
        const Predictions& all = m_track->predictions;
        const Index last = std::ssize(all.days) - 1;
        if (all.days[last] <= m_model->frozen.until()) {
            return {.status = Status::Ok,
                    .why =
                        Message::tr("There is no reading yet after those that the model was calibrated on.")};
        }
        const auto outside = [&](Index i) {
            return all.measured[i] < all.lower[i] || all.measured[i] > all.upper[i];
        };
        const double residual = all.measured[last] - all.predicted[last];
        const Message why =
            (outside(last) ? Message::tr("The reading of %1 is %2 from the model, outside the band of ±%3.")
                           : Message::tr("The reading of %1 is %2 from the model, inside the band of ±%3."))
                .arg(isoDate(all.days[last]))
                .arg(signedAmount(residual, m_point.unit))
                .arg(amount(all.upper[last] - all.predicted[last], m_point.unit));
        if (Finding beyond = extrapolation(); !beyond.why.empty()) {
            beyond.why = followedBy(beyond.why, why);
            beyond.size = outside(last) ? residual : 0;
            return beyond;
        }
        if (outside(last)) {
            return {.status = Status::Suspect,
                    .why = why,
                    .since = startOfRun(all.days, outside),
                    .size = residual};
        }
        return {.status = Status::Ok, .why = why};
    }

    static Finding withoutModel() { return {.why = Message::tr("No model has been adopted for it.")}; }

    const Record& m_record;
    const Findings& m_findings;
    const Point& m_point;
    Limits m_limits;
    const AdoptedModel* m_model;
    const Track* m_track;
    DailySeries m_readings;
};

void attachAcknowledgement(Finding& finding, const Surveillance& surveillance) {
    for (const Acknowledgement& given : surveillance.acknowledgements) {
        if (given.point == finding.point && given.status == finding.status && given.since == finding.since &&
            std::abs(finding.size) <= 2 * std::abs(given.size)) {
            finding.acknowledgement = given;
        }
    }
}

} // namespace

Message Finding::explanation() const {
    if (!acknowledgement) {
        return why;
    }
    const Message seen = acknowledgement->note.empty() ? Message::tr("Acknowledged on %1.")
                                                       : Message::tr("Acknowledged on %1: %2");
    return followedBy(why, seen.arg(isoDate(acknowledgement->day)).arg(acknowledgement->note));
}

Acknowledgement Finding::acknowledged(Day day, std::string note) const {
    return {point, status, since.value(), size, why, day, std::move(note)};
}

const Finding* Findings::of(std::string_view point) const {
    const auto found = std::ranges::find(points, point, &Finding::point);
    return found == points.end() ? nullptr : &*found;
}

Index Findings::count(Status status) const {
    return std::ranges::count(points, status, &Finding::status);
}

Day today() {
    return static_cast<Day>(QDate(1970, 1, 1).daysTo(QDate::currentDate()));
}

Findings check(const Record& record, const Surveillance& surveillance, Day asOf, const Progress& progress) {
    const Index count = std::ssize(record.points);
    Findings findings{asOf, std::vector<Finding>(count)};
    std::vector<std::string> edited(count);
    for (const Point& point : record.points) {
        if (surveillance.modelOf(point.name)) {
            findings.tracks[point.name] = {};
        }
    }
    parallelFor(count, [&](Index i) {
        const std::string& name = record.points[i].name;
        if (const AdoptedModel* model = surveillance.modelOf(name)) {
            findings.tracks.at(name) = follow(model->frozen, record, asOf);
            edited[i] = isOutOfDate(*model->frozen.run, record) ? name : "";
        }
        progress.advance(0.9 / static_cast<double>(count));
    });
    parallelFor(count, [&](Index i) {
        findings.points[i] = Examination(record, surveillance, findings, record.points[i]).finding();
        attachAcknowledgement(findings.points[i], surveillance);
        progress.advance(0.1 / static_cast<double>(count));
    });
    std::ranges::stable_sort(findings.points, {}, [](const Finding& finding) {
        return std::tuple(finding.status, finding.acknowledgement.has_value(), -std::abs(finding.size));
    });

    std::erase(edited, "");
    if (!edited.empty()) {
        findings.notes.push_back(
            Message::tr("Readings or loads that the models of %1 were calibrated on have "
                        "since been edited. Adopt them again.")
                .arg(Message::list(edited)));
    }
    return findings;
}

} // namespace plumbline
