#include "core/study/comparison.h"

#include "core/study/recipe_file.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline {
namespace {

using DatedReading = std::pair<Day, double>;

std::vector<DatedReading> datedReadings(const Predictions& predictions) {
    std::vector<DatedReading> readings;
    readings.reserve(predictions.days.size());
    for (Index i = 0; i < std::ssize(predictions.days); ++i) {
        readings.emplace_back(predictions.days[i], predictions.measured[i]);
    }
    return readings;
}

std::vector<DatedReading> commonReadings(const std::vector<ComparedRun>& runs) {
    std::vector<DatedReading> common = datedReadings(runs.front().predictions);
    for (const ComparedRun& run : runs) {
        std::vector<DatedReading> kept;
        std::ranges::set_intersection(common, datedReadings(run.predictions), std::back_inserter(kept));
        common = std::move(kept);
    }
    return common;
}

void scoreOn(const std::vector<DatedReading>& readings, ComparedRun& run) {
    const std::vector<Day>& days = run.predictions.days;
    std::vector<Index> rows;
    rows.reserve(readings.size());
    for (const DatedReading& reading : readings) {
        rows.push_back(std::ranges::lower_bound(days, reading.first) - days.begin());
    }
    const Predictions& kept = run.predictions = run.predictions.rows(rows);
    run.scores = score(kept.measured, kept.predicted);
    run.coverage = kept.lower.hasNaN() ? missing : coverage(kept.measured, kept.lower, kept.upper);
    run.taylor = taylorStatistics(kept.measured, kept.predicted);
}

bool isPlainBaseline(const ComparedRun& run) {
    return run.stored.run->request.recipe == baselineOf(run.contest().task);
}

} // namespace

Message Contest::label() const {
    return protocol == Protocol::Causal ? labelOf(task) : Message::tr("%1, as published").arg(labelOf(task));
}

Contest contestOf(const Run& run) {
    return {run.request.protocol, run.request.recipe.task()};
}

std::vector<StoredRun> byContest(std::vector<StoredRun> runs) {
    std::ranges::stable_sort(runs, {}, [](const StoredRun& stored) { return contestOf(*stored.run); });
    return runs;
}

std::vector<Message> contestNotes(const std::vector<StoredRun>& runs) {
    std::map<Contest, std::vector<std::string>> members;
    for (const StoredRun& stored : runs) {
        members[contestOf(*stored.run)].push_back(stored.id);
    }
    std::vector<Message> notes;
    if (members.size() > 1) {
        for (const auto& [contest, ids] : members) {
            notes.push_back(Message::tr("%1: %2.").arg(contest.label()).arg(Message::list(ids)));
        }
        notes.push_back(Message::tr("These groups see different inputs, so there is no overall winner."));
    }
    return notes;
}

const ComparedRun* Comparison::find(std::string_view id) const {
    const auto found =
        std::ranges::find_if(runs, [id](const ComparedRun& run) { return run.stored.id == id; });
    return found == runs.end() ? nullptr : &*found;
}

const ComparedRun& Comparison::referenceFor(const ComparedRun& run) const {
    const auto rivals = std::ranges::equal_range(runs, run.contest(), {}, &ComparedRun::contest);
    const auto baseline = std::ranges::find_if(rivals, isPlainBaseline);
    return baseline == rivals.end() ? rivals.front() : *baseline;
}

bool Comparison::hasPublishedRun() const {
    return runs.back().contest().protocol == Protocol::Published;
}

Comparison compareRuns(const std::vector<StoredRun>& runs, const std::string& point) {
    Comparison comparison{point};
    std::vector<std::string> leftOut;
    std::size_t mostReadings = 0;
    for (const StoredRun& stored : byContest(runs)) {
        const PointResult* result = stored.run->resultOf(point);
        if (result == nullptr || result->test.n == 0) {
            leftOut.push_back(stored.id);
            continue;
        }
        comparison.runs.push_back({stored, result->predictions().within(stored.run->periodsOf(point).test)});
        mostReadings = std::max(mostReadings, comparison.runs.back().predictions.days.size());
    }
    if (comparison.runs.empty()) {
        throw Error(
            Message::tr("None of the chosen runs was tested on %1. Choose another point or run.").arg(point));
    }
    const std::vector<DatedReading> common = commonReadings(comparison.runs);
    if (common.empty()) {
        throw Error(
            Message::tr("The chosen runs have no test reading of %1 in common. Choose runs whose test "
                        "periods overlap, or train them again on the same readings.")
                .arg(point));
    }
    for (ComparedRun& run : comparison.runs) {
        scoreOn(common, run);
    }
    comparison.notes.push_back((common.size() == mostReadings
                                    ? Message::tr("Scored on %1 test readings, from %2 to %3.")
                                    : Message::tr("Scored on the %1 test readings that all the runs share, "
                                                  "from %2 to %3; some runs have more."))
                                   .arg(common.size())
                                   .arg(isoDate(common.front().first))
                                   .arg(isoDate(common.back().first)));
    if (!leftOut.empty()) {
        comparison.notes.push_back(
            Message::tr("Not tested on %1, and so left out: %2.").arg(point).arg(Message::list(leftOut)));
    }
    return comparison;
}

std::vector<std::string> pointsOfRuns(const std::vector<StoredRun>& runs) {
    std::vector<std::string> points;
    std::set<std::string> seen;
    for (const StoredRun& stored : runs) {
        for (const PointResult& result : stored.run->points) {
            if (seen.insert(result.point).second) {
                points.push_back(result.point);
            }
        }
    }
    return points;
}

double improvement(const ComparedRun& run, const ComparedRun& reference) {
    return reference.scores.rmse > 0 ? 1 - run.scores.rmse / reference.scores.rmse : missing;
}

DieboldMariano testDifference(const ComparedRun& model, const ComparedRun& benchmark) {
    return dieboldMariano(benchmark.predictions.residuals(), model.predictions.residuals());
}

Message verdict(const ComparedRun& one, const ComparedRun& other) {
    const auto [better, worse] =
        one.scores.rmse <= other.scores.rmse ? std::tie(one, other) : std::tie(other, one);
    if (better.scores.rmse == worse.scores.rmse) {
        return Message::tr("%1 and %2 have the same RMSE.").arg(one.label()).arg(other.label());
    }
    const double p = testDifference(better, worse).robust.p;
    const Message sentence =
        std::isnan(p)
            ? Message::tr("%1 has an RMSE %3% below that of %2, on too few readings to tell whether "
                          "that is chance.")
        : p < significanceLevel
            ? Message::tr("%1 has an RMSE %3% below that of %2, and chance is unlikely to explain it (%4).")
            : Message::tr("%1 has an RMSE %3% below that of %2, but that could be chance (%4).");
    const Message finding =
        sentence.arg(better.label())
            .arg(worse.label())
            .arg(100 * improvement(better, worse), 1)
            .arg(p < 0.001 ? Message::verbatim("p < 0.001") : Message::tr("p = %1").arg(p, 3));
    return one.contest() == other.contest()
               ? finding
               : Message::tr("%1 They see different inputs, so this does not make it the better model.")
                     .arg(finding);
}

RunRequest requestOnSamePeriods(const Run& run) {
    RunRequest request = run.request;
    if (!run.periods.test.empty()) {
        if (run.hasOneTestDate()) {
            request.testFrom = run.periods.test.first;
        }
        request.testTo = run.periods.test.last;
    }
    return request;
}

std::vector<RunRequest> missingBaselines(const Comparison& comparison) {
    std::vector<RunRequest> requests;
    for (const ComparedRun& compared : comparison.runs) {
        if (&comparison.referenceFor(compared) == &compared && !isPlainBaseline(compared)) {
            const Run& run = *compared.stored.run;
            RunRequest& request = requests.emplace_back(requestOnSamePeriods(run));
            request.recipe = baselineOf(compared.contest().task);
        }
    }
    return requests;
}

} // namespace plumbline
