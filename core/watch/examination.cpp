#include "core/watch/examination.h"

#include "core/watch/warning_indices.h"
#include "core/watch/wording.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Cause causeOf(Departure::Shape shape) {
    switch (shape) {
    case Departure::Shape::Jump:
        return Cause::Jump;
    case Departure::Shape::Step:
        return Cause::Step;
    case Departure::Shape::Drift:
        return Cause::Drift;
    case Departure::Shape::Offset:
        break;
    }
    return Cause::Offset;
}

/// The first day of the unbroken run of residuals, up to the last, for which `holds`.
template <class Predicate>
Day startOfRun(ResidualsView residuals, Predicate holds) {
    return std::find_if_not(residuals.rbegin(), residuals.rend(), holds).base()->day;
}

class Examiner {
public:
    Examiner(const Point& point, const Track* track, double yardstick, const Occasion& occasion)
        : m_point(point),
          m_track(track),
          m_occasion(occasion),
          m_model(occasion.surveillance.modelOf(point.name)),
          m_limits(occasion.surveillance.limitsOf(point.name)),
          m_sigma(std::max(yardstick, track ? track->watch.noise.deviation : 0)),
          m_days(dailySpreads(point, {earliestDay, occasion.asOf})) {}

    Examination run() && {
        if (m_days.empty()) {
            lapse(Cause::Silence, Message::tr("It has no reading."), m_occasion.asOf);
            m_result.symptoms.back().renewed = m_result.lastReading = startOf(earliestDay);
        } else {
            m_result.lastReading = rawReadings(m_point, {last(), last()}).back().time;
            checkSilence();
            checkSensor();
            checkLimits();
            if (m_track) {
                checkModel();
                checkReference();
                checkUnjudged();
                checkLatestReading();
            } else {
                checkWithoutModel();
            }
        }
        attachAcknowledgements();
        return std::move(m_result);
    }

private:
    Day last() const { return m_days.back().day; }

    void lapse(Cause cause, Message text, Day since) {
        m_result.symptoms.push_back({cause, std::move(text), since, startOf(since)});
    }

    void add(Cause cause, Message text, const Departure& departure) {
        const double sigmas = std::abs(departure.peak) / m_sigma;
        const int grade = sigmas >= 8 ? 3 : (sigmas >= 4 || departure.isGross ? 2 : 1);
        m_result.symptoms.push_back({cause, std::move(text), departure.since, startOf(departure.renewed),
                                     departure.ended, departure.peak, grade});
    }

    void add(Cause cause, const std::vector<Crossing>& crossings) {
        for (const Crossing& crossing : crossings) {
            m_result.symptoms.push_back(
                {cause, describe(cause, crossing, m_point.unit), dayOf(crossing.first), crossing.renewed,
                 crossing.ended ? std::optional(dayOf(*crossing.ended)) : std::nullopt, crossing.excess,
                 crossing.grade});
        }
    }

    void checkSilence() {
        constexpr int leastPatience = 7; // Days.
        // By the last year, or by the last few readings where it holds fewer.
        const Day fewBack = m_days.end()[-std::min<Index>(4, std::ssize(m_days))].day;
        const int interval = m_point.daily({std::min(fewBack, last() - 365), last()}).usualInterval();
        const int patience = std::max(leastPatience, 3 * interval);
        if (const int silence = m_occasion.asOf - last(); silence > patience) {
            lapse(
                Cause::Silence,
                Message::tr("It has not been read for %1 days, since %2.").arg(silence).arg(isoDate(last())),
                last());
        }
    }

    void checkSensor() {
        m_stuck = stuckSpells(m_days);
        if (!m_stuck.empty() && m_stuck.back().last == last()) {
            lapse(Cause::StuckSensor,
                  Message::tr("Its sensor seems stuck: it has repeated exactly %1 since %2.")
                      .arg(amount(m_days.back().value + m_point.offsetOn(last()), m_point.unit))
                      .arg(isoDate(m_stuck.back().first)),
                  m_stuck.back().first);
        }
    }

    void checkLimits() {
        if (!m_limits.empty()) {
            const auto [ofValue, ofRate] =
                crossingsOf(m_point, m_limits, {startOfJudging(m_limits.from, last()), last()});
            add(Cause::Limit, ofValue);
            add(Cause::Rate, ofRate);
        }
    }

    void checkModel() {
        for (const Departure& departure : m_track->detection.departures) {
            add(causeOf(departure.shape), describe(departure, m_point.unit), departure);
        }
    }

    void checkReference() {
        if (!m_model->reference) {
            return;
        }
        const Reference& reference = *m_model->reference;
        const Day from = m_track->watch.from;
        Residuals distances = distancesFrom(reference, m_occasion.record, {from - departureMemory, last()});
        std::erase_if(distances, [this](const Residual& distance) {
            return within(m_track->residuals, {distance.day, distance.day}).empty() ||
                   stuckLoadOn(distance.day);
        });
        if (distances.empty()) {
            return;
        }
        Watch watch = watchOf(reference.frozen, m_occasion.record, m_occasion.loads);
        watch.from = from;
        const Departure* open = m_track->openDeparture();
        for (const Departure& creep : findOffsets(distances, watch)) {
            // What the present model sees as well is said once.
            if (!open || open->raised > creep.raised || std::abs(creep.peak) > 2 * std::abs(open->peak)) {
                add(Cause::Creep, describeCreep(creep, reference, m_point.unit), creep);
            }
        }
    }

    const StuckLoad* stuckLoadOn(Day day) const {
        const auto found = std::ranges::find_if(
            m_track->stuckLoads, [day](const StuckLoad& load) { return load.spell.contains(day); });
        return found == m_track->stuckLoads.end() ? nullptr : &*found;
    }

    /// Readings that the model could not judge are judged by the point's history.
    void checkUnjudged() {
        const auto isUnjudged = [this](Day day) {
            return (within(m_track->residuals, {day, day}).empty() || stuckLoadOn(day)) &&
                   std::ranges::none_of(m_stuck, [day](DayRange spell) { return spell.contains(day); });
        };
        const auto watched = std::ranges::lower_bound(m_days, m_track->watch.from, {}, &DaySpread::day);
        if (std::ranges::none_of(watched, m_days.end(), isUnjudged, &DaySpread::day)) {
            return;
        }
        checkHistory(m_track->watch.from, isUnjudged);
        if (!isUnjudged(last())) {
            return;
        }
        const Day since = std::find_if_not(m_days.rbegin(), std::reverse_iterator(watched),
                                           [&](const DaySpread& day) { return isUnjudged(day.day); })
                              .base()
                              ->day;
        if (const StuckLoad* stuck = stuckLoadOn(last())) {
            lapse(
                Cause::StuckLoad,
                followedBy(describeStuck(m_occasion.loads.at(stuck->load), stuck->spell),
                           m_track->openDeparture()
                               ? Message::tr("The other points show that this does not explain the movement.")
                               : Message::tr("The point has left its model meanwhile, and cannot be judged "
                                             "by it until that is put right.")),
                since);
        } else {
            lapse(Cause::MissingLoad,
                  Message::tr("Its readings since %1 cannot be judged by its model, because loads are "
                              "missing: %2. Import them.")
                      .arg(isoDate(since))
                      .arg(missingLoads()),
                  since);
        }
    }

    /// Those that end too early, or else all that the model reads.
    Message missingLoads() const {
        std::vector<std::string> all;
        std::vector<std::string> ended;
        for (const PlannedLoad& planned : m_model->frozen.plan().loads.loads) {
            const LoadState* state = stateOf(planned, m_occasion.record, m_occasion.loads);
            all.push_back(planned.name);
            if (!state || state->days.last + planned.gaps.longestHold < last()) {
                ended.push_back(planned.name);
            }
        }
        return Message::list(ended.empty() ? all : ended);
    }

    void checkLatestReading() {
        const ResidualsView judged = within(m_track->residuals, {m_track->watch.from, latestDay});
        if (judged.empty()) {
            m_result.reassurance =
                Message::tr("There is no reading yet after those that the model was calibrated on.");
            return;
        }
        const auto isOutside = [](const Residual& one) {
            return std::abs(one.value) > bandDeviations * one.deviation;
        };
        const Residual& latest = judged.back();
        const Message stands =
            (isOutside(latest)
                 ? Message::tr("The reading of %1 is %2 from the model, outside the band of ±%3.")
                 : Message::tr("The reading of %1 is %2 from the model, inside the band of ±%3."))
                .arg(isoDate(latest.day))
                .arg(signedAmount(latest.value, m_point.unit))
                .arg(amount(bandDeviations * latest.deviation, m_point.unit));
        m_result.reassurance = stands;
        if (latest.day < last() || stuckLoadOn(latest.day)) {
            return;
        }
        if (!m_track->excesses.empty() && m_track->excesses.back().day == latest.day) {
            const Excess& excess = m_track->excesses.back();
            const Day since = startOfRun(judged, [this](const Residual& one) {
                return std::ranges::binary_search(m_track->excesses, one.day, {}, &Excess::day);
            });
            m_result.symptoms.push_back(
                {Cause::NewLoads, excess.sentence(m_occasion.loads.at(excess.load)), since, startOf(since)});
        }
        if (std::abs(latest.value) > bandDeviations * latest.deviation + latest.allowance) {
            const Day since = startOfRun(judged, isOutside);
            m_result.symptoms.push_back(
                {Cause::OutsideBand, stands, since, startOf(since), {}, latest.value});
        }
    }

    std::optional<Envelope> checkHistory(Day from, const std::function<bool(Day)>& isJudged = {}) {
        const HistoryCheck found = checkByHistory(m_days, from, isJudged);
        add(Cause::Range, found.ofRange);
        add(Cause::Change, found.ofChange);
        return found.envelope;
    }

    void checkWithoutModel() {
        if (const auto envelope = checkHistory(startOfJudging(m_occasion.surveillance.beginning(), last()))) {
            m_result.reassurance =
                Message::tr(
                    "It has no model, and is watched by its own history: it has ranged from %1 to %2, "
                    "and read %3 on %4.")
                    .arg(amount(envelope->lowest, {}))
                    .arg(amount(envelope->highest, m_point.unit))
                    .arg(amount(m_days.back().value, m_point.unit))
                    .arg(isoDate(last()));
        } else if (!m_limits.empty()) {
            m_result.reassurance =
                Message::tr("It has no model and few readings, and is watched by its limits alone.");
        } else {
            lapse(Cause::NoHistory,
                  Message::tr("It is not watched: it has no model, no limit, and only %1 of the %2 readings "
                              "that its own "
                              "history needs. Give it a limit.")
                      .arg(m_days.size())
                      .arg(fewestForHistory),
                  m_days.front().day);
        }
    }

    void attachAcknowledgements() {
        for (const Acknowledgement& given : m_occasion.surveillance.acknowledgements) {
            if (given.point != m_point.name) {
                continue;
            }
            for (Symptom& symptom : m_result.symptoms) {
                // Of several that fit, the one that was given for it.
                if (symptom.isCoveredBy(given) &&
                    (!symptom.acknowledgement || given.since == symptom.since)) {
                    symptom.acknowledgement = given;
                }
            }
        }
    }

    const Point& m_point;
    const Track* m_track;
    const Occasion& m_occasion;
    const AdoptedModel* m_model;
    Limits m_limits;
    double m_sigma;
    std::vector<DaySpread> m_days;
    std::vector<DayRange> m_stuck;
    Examination m_result;
};

} // namespace

Examination examine(const Point& point, const Track* track, double yardstick, const Occasion& occasion) {
    return Examiner(point, track, yardstick, occasion).run();
}

Day startOfJudging(Day from, Day last) {
    return std::min(from, last - 30);
}

Residuals distancesFrom(const Reference& reference, const Record& record, DayRange range) {
    std::vector<Day> days;
    const DailySeries read =
        record.point(reference.frozen.point).daily({std::max(range.first, reference.since + 1), range.last});
    for (const Day day : read.days) {
        if (days.empty() || day / 7 != days.back() / 7) {
            days.push_back(day);
        }
    }
    Residuals distances = residualsOf(reference.frozen.predict(record, days));
    for (Residual& distance : distances) {
        distance.value -= reference.accepted;
    }
    return distances;
}

} // namespace plumbline
