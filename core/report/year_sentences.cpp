#include "core/report/year_sentences.h"

#include "core/base/fixed_text.h"
#include "core/tables/model_tables.h"
#include "core/tables/record_tables.h"
#include "core/watch/wording.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Message named(const std::vector<std::string>& names) {
    constexpr int mostNamed = 12;
    return someOf(names, mostNamed);
}

template <class Predicate>
std::vector<std::string> seriesWhere(std::span<const CharacteristicValues> values, const Predicate& holds) {
    std::vector<std::string> names;
    for (const CharacteristicValues& one : values) {
        if (std::invoke(holds, one)) {
            names.push_back(one.series);
        }
    }
    return names;
}

/// A value of a series, with its unit and the decimals that its tables have.
Message valueOf(const YearFacts& facts, const CharacteristicValues& series, double value) {
    const int decimals =
        decimalsForRange(std::fmax(series.year->range(), series.earlier.value_or(Extremes{}).range()));
    const std::string& unit = facts.record().instrument(series.series).unit;
    std::string number = fixedText(value, decimals);
    if (number.starts_with('-')) {
        number.replace(0, 1, "−"); // A line could end after a hyphen.
    }
    return Message::verbatim(number + (unit.empty() ? "" : ' ' + unit));
}

Sentences onOneFamily(const YearFacts& facts, std::span<const CharacteristicValues> values) {
    const auto& highest =
        *std::ranges::max_element(values, {}, [](const auto& one) { return one.year->highest.value; });
    const auto& lowest =
        *std::ranges::min_element(values, {}, [](const auto& one) { return one.year->lowest.value; });
    const auto& widest =
        *std::ranges::max_element(values, {}, [](const auto& one) { return one.year->range(); });
    return {Message::tr("%1: the highest reading was %2, at %3 on %4, and the lowest %5, at %6 on %7.")
                .arg(facts.record().point(highest.series).family().label(facts.record().damType))
                .arg(valueOf(facts, highest, highest.year->highest.value))
                .arg(highest.series)
                .arg(isoDate(highest.year->highest.day))
                .arg(valueOf(facts, lowest, lowest.year->lowest.value))
                .arg(lowest.series)
                .arg(isoDate(lowest.year->lowest.day)),
            Message::tr("The widest range within the year was %1, at %2.")
                .arg(valueOf(facts, widest, widest.year->range()))
                .arg(widest.series)};
}

} // namespace

double completenessOf(std::span<const CharacteristicValues> values) {
    double read = 0;
    double missed = 0;
    for (const CharacteristicValues& one : values) {
        read += one.daysRead();
        missed += one.missedRounds;
    }
    return read / (read + missed);
}

Sentences onCompleteness(const YearFacts& facts, const std::vector<std::string>& points) {
    static constexpr double enough = 0.9;
    const std::vector<CharacteristicValues> values = facts.valuesOf(points);
    const auto silent = seriesWhere(values, [](const auto& one) { return !one.year; });
    const auto patchy = seriesWhere(
        values, [](const CharacteristicValues& one) { return one.year && one.completeness() < enough; });
    Sentences said{Message::tr("Points read in %1: %2, on %3% of the rounds that were due.")
                       .arg(facts.year)
                       .arg(values.size() - silent.size())
                       .arg(100 * completenessOf(values), 1)};
    if (!patchy.empty()) {
        said.push_back(Message::tr("Read on under 90% of their rounds: %1.").arg(named(patchy)));
    }
    if (!silent.empty()) {
        said.push_back(Message::tr("Not read at all, though not retired: %1.").arg(named(silent)));
    }
    return said;
}

Sentences onLoad(const YearFacts& facts, const CharacteristicValues& load) {
    const Load& series = *facts.record().findLoad(load.series);
    if (!load.year) {
        return {Message::tr("%1: not read in %2.").arg(series.label()).arg(facts.year)};
    }
    const auto at = [&](double value) { return valueOf(facts, load, value); };
    const Extremes& year = *load.year;
    Sentences said{series.aggregate == DailyAggregate::Sum
                       ? Message::tr("%1: %2 in all, and at most %3 in a day, on %4.")
                             .arg(series.label())
                             .arg(at(year.sum))
                             .arg(at(year.highest.value))
                             .arg(isoDate(year.highest.day))
                       : Message::tr("%1: lowest %2 on %3, highest %4 on %5.")
                             .arg(series.label())
                             .arg(at(year.lowest.value))
                             .arg(isoDate(year.lowest.day))
                             .arg(at(year.highest.value))
                             .arg(isoDate(year.highest.day))};
    if (load.isNewHigh()) {
        said.push_back(Message::tr("Its maximum is the highest on record; before, it was %1 on %2.")
                           .arg(at(load.earlier->highest.value))
                           .arg(isoDate(load.earlier->highest.day)));
    }
    if (load.isNewLow()) {
        said.push_back(Message::tr("Its minimum is the lowest on record; before, it was %1 on %2.")
                           .arg(at(load.earlier->lowest.value))
                           .arg(isoDate(load.earlier->lowest.day)));
    }
    return said;
}

Sentences onExtremes(const YearFacts& facts, const std::vector<std::string>& points) {
    std::map<std::pair<PointFamily, std::string>, std::vector<CharacteristicValues>> byFamily;
    for (const CharacteristicValues& values : facts.valuesOf(points)) {
        if (const Point& point = facts.record().point(values.series); values.year) {
            byFamily[{point.family(), point.unit}].push_back(values);
        }
    }
    Sentences said;
    for (const auto& [family, values] : byFamily) {
        std::ranges::move(onOneFamily(facts, values), std::back_inserter(said));
    }
    return said;
}

Sentences onRecords(const YearFacts& facts, const std::vector<std::string>& points) {
    const std::vector<CharacteristicValues> values = facts.valuesOf(points);
    const auto comparable = seriesWhere(values, [](const auto& one) { return one.year && one.earlier; });
    const auto records = seriesWhere(values, &CharacteristicValues::isRecord);
    if (records.empty()) {
        return {comparable.empty() ? Message::tr("There are no earlier years to compare with.")
                                   : Message::tr("No point passed an extreme of its earlier years.")};
    }
    Sentences said{Message::tr("Points that passed an extreme of their earlier years: %1 of %2.")
                       .arg(records.size())
                       .arg(comparable.size())};
    if (const auto highs = seriesWhere(values, &CharacteristicValues::isNewHigh); !highs.empty()) {
        said.push_back(Message::tr("New highs: %1.").arg(named(highs)));
    }
    if (const auto lows = seriesWhere(values, &CharacteristicValues::isNewLow); !lows.empty()) {
        said.push_back(Message::tr("New lows: %1.").arg(named(lows)));
    }
    return said;
}

Sentences onModels(const YearFacts& facts, const std::vector<std::string>& points) {
    constexpr double weakFit = 0.8;
    std::vector<double> fits;
    std::vector<std::string> weak;
    std::map<FactorKind, double> shares;
    for (const Explanation& model : facts.modelsOf(points)) {
        if (fits.emplace_back(model.equation->statistics.r) < weakFit) {
            weak.push_back(model.point);
        }
        for (const Components::Part& part : model.components.value_or(Components{}).parts) {
            shares[part.kind] += part.share;
        }
    }
    if (fits.empty() || shares.empty()) {
        return {Message::tr("None of these points could be modelled.")};
    }
    const auto& [kind, share] =
        *std::ranges::max_element(shares, {}, [](const auto& entry) { return entry.second; });
    Sentences said{
        Message::tr("The models' multiple correlation R lies between %1 and %2.")
            .arg(std::ranges::min(fits), 3)
            .arg(std::ranges::max(fits), 3),
        Message::tr("The largest component, on average, is \"%1\", with %2% of the yearly amplitudes.")
            .arg(partLabel(kind))
            .arg(100 * share / static_cast<double>(fits.size()), 0)};
    if (!weak.empty()) {
        said.push_back(Message::tr("R is below 0.8, so the components say little, at %1.").arg(named(weak)));
    }
    return said;
}

Sentences onTimeEffects(const YearFacts& facts, const std::vector<std::string>& points) {
    using enum TimeEffect::Trend;
    constexpr std::size_t mostDescribed = 6;
    const std::vector<std::string> accelerating = facts.withTrend(points, Accelerating);
    const std::size_t converging = facts.withTrend(points, Converging).size();
    const std::size_t steady = facts.withTrend(points, Steady).size();
    if (accelerating.size() + converging + steady == 0) {
        return {Message::tr("The readings span too few years to judge a time effect.")};
    }
    Sentences said{Message::tr("Points whose time effect is steady: %1; converging: %2; accelerating: %3.")
                       .arg(steady)
                       .arg(converging)
                       .arg(accelerating.size())};
    if (accelerating.size() > mostDescribed) {
        said.push_back(Message::tr("It accelerates at %1.").arg(named(accelerating)));
        return said;
    }
    for (const std::string& point : accelerating) {
        const TimeEffect& effect = *facts.modelOf(point)->components->timeEffect;
        const Point& moved = facts.record().point(point);
        const Message change = moved.positiveSense == Sense::Unstated
                                   ? signedAmount(effect.rate, moved.unit)
                                   : Message::tr("%1 (positive: %2)")
                                         .arg(signedAmount(effect.rate, moved.unit))
                                         .arg(labelOf(moved.positiveSense));
        said.push_back(
            Message::tr(
                "%1 changed by %2 in the year beyond what its loads explain; until then, by %3 a year.")
                .arg(point)
                .arg(change)
                .arg(signedAmount(effect.earlierRate, moved.unit)));
    }
    return said;
}

Sentences onSurveillance(const YearFacts& facts) {
    constexpr std::size_t mostDescribed = 4;
    if (!facts.findings) {
        return {Message::tr(
                    "No adopted model or limit watched the readings of %1, so there are no alerts to report.")
                    .arg(facts.year)};
    }
    const Findings& findings = *facts.findings;
    const std::vector<std::string> alerted = facts.alerted(facts.record().pointNames());
    Sentences said{
        alerted.empty()
            ? Message::tr("Surveillance raised no alert in %1.").arg(facts.year)
            : Message::tr("Surveillance had alerts in %1 at %2.").arg(facts.year).arg(named(alerted))};
    if (const Day beginning = facts.project->surveillance.beginning(); beginning > facts.days.first + 31) {
        said.push_back(Message::tr("It judged only the readings from %1 on.").arg(isoDate(beginning)));
    }
    for (const Incident& incident :
         std::span(findings.incidents).first(std::min(mostDescribed, findings.incidents.size()))) {
        said.push_back(Message::tr("On %1, an alert of grade %2 stood at %3. %4")
                           .arg(isoDate(findings.asOf))
                           .arg(incident.grade)
                           .arg(named(incident.points))
                           .arg(incident.why));
    }
    std::vector<std::string> unwatched;
    for (const Incident& lapse : findings.lapses) {
        std::ranges::copy(lapse.points, std::back_inserter(unwatched));
    }
    if (!unwatched.empty()) {
        said.push_back(
            Message::tr("Not being watched on %1: %2.").arg(isoDate(findings.asOf)).arg(named(unwatched)));
    }
    return said;
}

} // namespace plumbline
