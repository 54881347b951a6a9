#include "core/watch/data_care.h"

#include "core/base/parallel.h"
#include "core/study/recipe_file.h"
#include "core/watch/corrected.h"
#include "core/watch/zero_runs.h"

#include <algorithm>
#include <ranges>

namespace plumbline {
namespace {

constexpr std::size_t fewestToJudge = 8;

DailySeries unexplainedReadings(const Record& record, const Point& point, const Progress& progress) {
    DailySeries readings = point.daily();
    if (readings.empty()) {
        return readings;
    }
    try {
        const RunRequest request{.recipe = builtInRecipes().front(), .targets = {point.name}};
        const FrozenModel model = freeze(record, request, readings.days.back(), progress).front();
        return correctedReadings(model.predict(record, readings.days));
    } catch (const Error&) {
        return readings;
    }
}

std::vector<Suggestion> suggestionsFor(const Record& record, const Point& point, const Progress& progress) {
    const DailySeries readings = unexplainedReadings(record, point, progress.quietPart(0.9));
    std::vector<Suggestion> suggestions;
    if (readings.size() >= fewestToJudge) {
        for (const gp::Anomaly& anomaly :
             fitLine(readings, {}, gp::OwnRate::Fitted, progress.part(0.1)).anomalies) {
            const bool spike = anomaly.kind == gp::Anomaly::Kind::Spike;
            suggestions.push_back({point.name, spike ? Suggestion::Kind::Spike : Suggestion::Kind::Step,
                                   readings.days[anomaly.reading], anomaly.size});
        }
    }
    return suggestions;
}

} // namespace

std::vector<Suggestion> findFaults(Record record, const Progress& progress) {
    std::vector<Suggestion> suggestions;
    for (const Instrument* series : record.instruments()) {
        if (const Point* point = record.findPoint(series->name); !point || !point->isDerived()) {
            std::ranges::copy(findPlaceholderZeros(*series), std::back_inserter(suggestions));
        }
    }
    // They would come back as spikes and steps.
    for (const Suggestion& zeros : suggestions) {
        addCorrection(record, correctionFor(zeros, {}));
    }
    std::vector<std::vector<Suggestion>> found(record.points.size());
    parallelFor(std::ssize(found), [&](Index i) {
        found[i] =
            suggestionsFor(record, record.points[i], progress.part(1.0 / static_cast<double>(found.size())));
    });
    std::ranges::copy(found | std::views::join, std::back_inserter(suggestions));
    return suggestions;
}

bool isSettled(const Suggestion& suggestion, const Record& record, const std::vector<Suggestion>& rejected) {
    const Instrument* point = record.findInstrument(suggestion.point);
    const auto isSame = [&](const Suggestion& other) {
        return other.point == suggestion.point && other.kind == suggestion.kind &&
               other.day == suggestion.day;
    };
    if (!point || std::ranges::any_of(rejected, isSame)) {
        return true;
    }
    if (suggestion.kind == Suggestion::Kind::Step) {
        return std::ranges::contains(point->replacements, suggestion.day, &Replacement::day);
    }
    return point->isMasked(suggestion.first.value_or(startOf(suggestion.day)));
}

Correction correctionFor(const Suggestion& suggestion, std::string note) {
    const Instant start = startOf(suggestion.day);
    if (suggestion.kind != Suggestion::Kind::Step) {
        return {Correction::Kind::Mask,
                suggestion.point,
                suggestion.first.value_or(start),
                suggestion.last.value_or(start + secondsPerDay - 1),
                0,
                std::move(note)};
    }
    return {Correction::Kind::Replacement, suggestion.point, start, start, suggestion.size, std::move(note)};
}

OffsetEstimate estimateOffset(const Record& record, const std::string& point, Day day,
                              const Progress& progress) {
    const DailySeries readings = unexplainedReadings(record, record.point(point), progress.quietPart(0.9));
    if (readings.size() < fewestToJudge || day <= readings.days.front() || day > readings.days.back()) {
        throw Error(
            Message::tr("The offset cannot be estimated: %1 needs readings, with their loads, both before "
                        "%2 and from that day on. Enter the offset yourself.")
                .arg(point)
                .arg(isoDate(day)));
    }
    Vector after = Vector::Zero(std::ssize(readings.days));
    after.tail(readings.days.end() - std::ranges::lower_bound(readings.days, day)).setOnes();
    const gp::Posterior line = fitLine(readings, after, gp::OwnRate::Fitted, progress.part(0.1)).posterior;
    return {line.weights[2], bandDeviations * line.spread.col(2).norm()};
}

} // namespace plumbline
