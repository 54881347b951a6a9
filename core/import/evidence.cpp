#include "core/import/evidence.h"

#include "core/base/numbers.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/record/record.h"

#include <numeric>
#include <ranges>
#include <set>

namespace plumbline {
namespace {

constexpr std::size_t fewestToOverlap = 3;
constexpr std::size_t shortestMeanRun = 4;
constexpr std::size_t largestSample = 2000;
/// Close series differ by no more than so many of their larger steps, or across a gap so many of their
/// ranges.
constexpr double stepsIfClose = 2;
constexpr double rangesIfClose = 3;
constexpr double shareOfSizeIfClose = 0.02;
/// A twin is read within this share of the usual interval.
constexpr double twinShare = 0.1;

template <class Take>
std::vector<double> sampleOf(std::size_t count, const Take& take) {
    std::vector<double> sample;
    for (std::size_t i = 0; i < count; i += 1 + (count / largestSample)) {
        sample.push_back(static_cast<double>(take(i)));
    }
    return sample;
}

template <class T>
double stepOf(const std::vector<T>& values, double probability) {
    const auto steps =
        sampleOf(values.size() - 1, [&](std::size_t i) { return std::abs(values[i + 1] - values[i]); });
    return steps.empty() ? 0 : quantile(asVector(steps), probability);
}

double middleOf(const std::vector<double>& values) {
    return median(asVector(sampleOf(values.size(), [&](std::size_t i) { return values[i]; })));
}

double rangeOf(const Series& series) {
    return asVector(*series.values).maxCoeff() - asVector(*series.values).minCoeff();
}

/// The stretches of a column, from the top down, in which time runs one way. None if there is only one, or if
/// they are too short to be an order.
std::vector<Series> runsOf(const FoundSeries& series) {
    const std::vector<int>& rows = *series.origins.front().rows;
    if (std::ranges::is_sorted(rows) || std::ranges::is_sorted(rows, std::greater())) {
        return {};
    }
    std::vector<std::size_t> order(rows.size()); // Of the readings, which are in order of time, by row.
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return rows[i]; });
    const std::size_t rises = std::transform_reduce(order.begin(), order.end() - 1, order.begin() + 1,
                                                    std::size_t{}, std::plus(), std::less());
    const std::size_t falls = order.size() - 1 - rises;
    if ((std::min(rises, falls) + 1) * shortestMeanRun > order.size()) {
        return {};
    }
    std::vector<Series> runs;
    for (auto first = order.begin(); first != order.end();) {
        const auto end = std::is_sorted_until(first, order.end(), [&](std::size_t one, std::size_t other) {
            return rises > falls ? one < other : one > other;
        });
        std::sort(first, end);
        std::vector<Instant> times;
        std::vector<double> values;
        for (; first != end; ++first) {
            times.push_back((*series.point.readings.times)[*first]);
            values.push_back((*series.point.readings.values)[*first]);
        }
        runs.push_back({std::move(times), std::move(values)});
    }
    return runs;
}

/// Dates that were sorted as text, by day or by month, make many runs, which together are one smooth line.
bool isOneSeriesResorted(const Series& readings, std::size_t runs) {
    constexpr std::size_t fewestRuns = 12;
    constexpr double largestStep = 0.1; // Of the range.
    return runs >= fewestRuns && std::ranges::adjacent_find(*readings.times) == readings.times->end() &&
           stepOf(*readings.values, 0.9) <= largestStep * rangeOf(readings);
}

/// Whether a heading that names no instrument, such as "pressure", now stands in a table of another name.
bool comesFromElsewhere(const FoundSeries& series) {
    return !series.formerTable.empty() && nameKey(series.formerTable) != nameKey(series.table) &&
           !namesPeriod(series.table) && !series.namesInstrument() && !series.namedBySource;
}

/// Such as PZ-12, and unlike export2.
bool isInstrumentName(std::string_view name) {
    return looksLikeCode(name) && std::ranges::none_of(name, [](char letter) { return letter >= 'a'; });
}

struct Possible {
    double least = -HUGE_VAL;
    double most = HUGE_VAL;

    bool excludes(double value) const { return value < least || value > most; }
};

/// A little beyond the world's records.
Possible boundsOf(const Load& load, const Series& incoming) {
    static const std::map<std::string, double> perMetre{
        {"m", 1}, {"ft", 3.28}, {"in", 39.4}, {"cm", 100}, {"mm", 1000}};
    constexpr Possible surface{-450, 15'000}; // A level with no stated unit may be in feet.
    constexpr double tallestDam = 350;
    constexpr double mostRain = 3;
    const double scale = perMetre.contains(load.unit) ? perMetre.at(load.unit) : 0;
    if (load.kind == LoadKind::Air || load.kind == LoadKind::Thermometer) {
        const Possible celsius{-95, load.kind == LoadKind::Air ? 65.0 : 150.0};
        return load.unit == "°C"   ? celsius
               : load.unit == "°F" ? Possible{(1.8 * celsius.least) + 32, (1.8 * celsius.most) + 32}
                                   : Possible{-273, 500};
    }
    if (load.kind == LoadKind::Other || (scale == 0 && load.kind == LoadKind::Rain)) {
        return {};
    }
    if (load.kind == LoadKind::Rain) {
        return {0, mostRain * scale};
    }
    // A unit that is not known is most often metres above some datum.
    const Possible anywhere{surface.least * std::max(scale, 1.0), surface.most * std::max(scale, 1.0)};
    std::vector<double> usual;
    std::ranges::copy_if(load.readings.empty() ? *incoming.values : *load.readings.values,
                         std::back_inserter(usual), [&](double value) { return !anywhere.excludes(value); });
    if (usual.size() < (load.readings.empty() ? fewestToOverlap : 1) || scale == 0) {
        return anywhere;
    }
    const double middle = middleOf(usual);
    return {middle - (tallestDam * scale), middle + (tallestDam * scale)};
}

} // namespace

Overlap::Overlap(const Series& one, const Series& other, double slack) {
    if (one.empty() || other.empty()) {
        return;
    }
    const std::vector<Instant>& times = *one.times;
    const double interval = stepOf(times, 0.5);
    const bool singles = one.size() == 1 && other.size() == 1;
    std::vector<double> differences;
    auto after = times.begin();
    for (std::size_t j = 0; j < other.size(); ++j) {
        const Instant time = (*other.times)[j];
        after = std::find_if(after, times.end(), [time](Instant own) { return own >= time; });
        const bool takesEarlier =
            after == times.end() || (after != times.begin() && time - after[-1] < *after - time);
        const auto nearest = takesEarlier ? after - 1 : after;
        const auto apart = static_cast<double>(std::abs(time - *nearest));
        const bool among = after != times.begin() && after != times.end() && apart <= interval;
        const bool twin = singles ? dayOf(time) == dayOf(*nearest) : apart <= twinShare * interval;
        if (among || twin) {
            const double own = (*one.values)[nearest - times.begin()];
            firstPaired = paired++ == 0 ? time : firstPaired;
            shared += apart == 0 ? 1 : 0;
            agreeing += apart == 0 && isSameReading(own, (*other.values)[j]) ? 1 : 0;
            twinned += twin && apart > 0 ? 1 : 0;
            differences.push_back(std::abs(own - (*other.values)[j]));
        }
    }
    overlaps = paired >= std::min({fewestToOverlap, one.size(), other.size()});
    if (overlaps) {
        close = middleOf(differences) <=
                slack + (stepsIfClose * std::max(stepOf(*one.values, 0.9), stepOf(*other.values, 0.9)));
    } else {
        const double middle = middleOf(*one.values);
        close = std::abs(middle - middleOf(*other.values)) <=
                slack + (rangesIfClose * (rangeOf(one) + rangeOf(other))) +
                    (shareOfSizeIfClose * std::abs(middle));
    }
}

bool subjectsDiffer(const std::string& one, const std::string& other) {
    return !one.empty() && !other.empty() && nameKey(one) != nameKey(other);
}

bool isOtherInstrument(const Instrument& stored, const FoundSeries& incoming) {
    const Overlap overlap(stored.readings, incoming.point.readings);
    const std::size_t count = incoming.point.readings.size();
    const bool hasOwnName =
        incoming.namedBySource && nameKey(incoming.table) != nameKey(incoming.formerTable);
    if (subjectsDiffer(incoming.subject, incoming.formerSubject) && !hasOwnName && !stored.readings.empty() &&
        !overlap.agrees()) {
        return true;
    }
    if (overlap.paired == 0 && comesFromElsewhere(incoming)) {
        return (isInstrumentName(incoming.table) && isInstrumentName(incoming.formerTable)) ||
               (count >= fewestToOverlap && !overlap.close);
    }
    if (overlap.paired < fewestToOverlap || overlap.agrees() || overlap.shared == count) {
        return false;
    }
    return !overlap.close ||
           (2 * overlap.twinned > count && !looksLikeCode(stored.name) && !isLoad(incoming.meaning));
}

std::optional<Question> queryAboutRestart(const FoundSeries& series) {
    const std::vector<Series> runs = runsOf(series);
    if (isOneSeriesResorted(series.point.readings, runs.size())) {
        return std::nullopt;
    }
    for (std::size_t i = 1; i < runs.size(); ++i) {
        if (std::min(runs[i - 1].size(), runs[i].size()) < fewestToOverlap) {
            continue;
        }
        if (const Overlap overlap(runs[i - 1], runs[i]);
            overlap.overlaps && !(series.namesInstrument() && overlap.close)) {
            return Question(
                Question::Topic::Tables,
                Message::tr("The dates of \"%1\" start again near %2, and the readings there may be "
                            "another instrument's.")
                    .arg(series.point.name)
                    .arg(series.addressOf(runs[i].times->front())));
        }
    }
    return std::nullopt;
}

void leaveOutGapCodes(FoundSeries& series, const std::vector<const Series*>& kin, std::size_t room) {
    // How near is near grows with the readings' range, between these shares of the code.
    constexpr double leastReach = 0.002;
    constexpr double mostReach = 0.03;
    constexpr double overflow = 1e20;
    std::set<double> codes;
    std::ranges::copy_if(*series.point.readings.values, std::inserter(codes, codes.end()), isGapCode);
    std::erase_if(codes, [&](double code) {
        double least = HUGE_VAL;
        double most = -HUGE_VAL;
        double nearest = HUGE_VAL;
        for (const Series* readings : kin) {
            for (const double value : *readings->values | std::views::filter(std::not_fn(isGapCode))) {
                least = std::min(least, value);
                most = std::max(most, value);
                nearest = std::min(nearest, std::abs(value - code));
            }
        }
        const double size = std::abs(code);
        return size < overflow &&
               nearest <= std::clamp((most - least) / 2, leastReach * size, mostReach * size);
    });
    if (!codes.empty()) {
        series.leaveOut([&](double value) { return codes.contains(value); }, OmissionReason::GapCode, room);
    }
}

void leaveOutImpossible(FoundSeries& series, const Load& load) {
    constexpr std::size_t mostCodes = 4;
    constexpr std::size_t readingsPerCode = 20;
    const Series readings = series.point.readings;
    const Possible bounds = boundsOf(load, readings);
    const auto isImpossible = [&](double value) { return bounds.excludes(value); };
    std::set<double> codes;
    std::ranges::copy_if(*readings.values, std::inserter(codes, codes.end()), isImpossible);
    if (codes.size() > mostCodes && readingsPerCode * codes.size() > readings.size()) {
        const auto first = std::ranges::find_if(*readings.values, isImpossible);
        throw Question(
            Question::Topic::Role,
            Message::tr("%1 is taken for the role \"%2\" in %3, which cannot have %4, as in %5, or many of "
                        "its other values. If its unit is another, add that to its heading.")
                .arg(series.point.name)
                .arg(labelOf(load.kind))
                .arg(load.unit)
                .arg(*first)
                .arg(series.addressOf((*readings.times)[first - readings.values->begin()])));
    }
    if (!codes.empty()) {
        series.leaveOut(isImpossible, OmissionReason::Impossible, Listing<Omission>::longest);
    }
}

} // namespace plumbline
