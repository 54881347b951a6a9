#include "core/study/pipeline.h"

#include "core/base/version.h"
#include "core/study/each_point.h"
#include "core/study/stages/data_hash.h"
#include "core/study/stages/group_training.h"
#include "core/study/stages/mode_sum.h"
#include "core/study/stages/neighbours.h"
#include "core/study/stages/periods.h"

#include <algorithm>
#include <chrono>

namespace plumbline {
namespace {

/// The request with its targets spelt as the record spells them, each once.
RunRequest checkedRequest(const Record& record, const RunRequest& request) {
    request.recipe.validate();
    if (request.calibrateUntil && request.protocol == Protocol::Published) {
        throw Error(Message::tr(
            "The published protocol chooses on the test period, so it needs one. Use the causal protocol."));
    }
    RunRequest checked = request;
    checked.targets.clear();
    for (const std::string& target : request.targets) {
        if (const std::string& name = record.point(target).name;
            !std::ranges::contains(checked.targets, name)) {
            checked.targets.push_back(name);
        }
    }
    return checked;
}

OnFailure onFailureOf(const RunRequest& request) {
    return request.leaveOutUnfit ? OnFailure::LeaveOut : OnFailure::Throw;
}

/// The study of one target, and of any that share its model.
Study studyOf(const Study& whole, const std::string& target) {
    return {whole.record, whole.request, periodsOfTarget(whole, target), whole.cache};
}

/// Each target alone, or all together. Points of different families never share a model.
std::vector<std::vector<std::string>> groupsOf(const Study& study, Remarks& remarks) {
    const std::vector<std::string>& targets = study.request.targets;
    const auto withEnoughReadings = [&](Index i) {
        const Point& point = study.record.point(targets[i]);
        requireEnoughReadings(studyOf(study, point.name), point.name, point.daily());
        return &point;
    };
    const EachPoint<const Point*> fit = forEachPoint(targets, withEnoughReadings, onFailureOf(study.request));
    remarks.add({fit.sentences()});

    std::vector<std::vector<std::string>> groups;
    for (const Point* point : fit.results) {
        const auto joins = [&](const std::vector<std::string>& group) {
            return study.recipe().joint && study.record.point(group.front()).family() == point->family();
        };
        const auto group = std::ranges::find_if(groups, joins);
        (group == groups.end() ? groups.emplace_back() : *group).push_back(point->name);
    }
    return groups;
}

/// Finds the zones, then does `work` for each group in parallel, and gathers a run without scores or hash.
template <class Work>
Run forEachGroup(const Study& study, const Progress& progress, const Work& work) {
    Remarks remarks;
    const std::vector<std::vector<std::string>> groups = groupsOf(study, remarks);
    const double zoneShare = study.recipe().neighbours == Neighbours::Zone ? 0.05 : 0;
    Run run{.request = study.request, .periods = study.periods, .version = std::string(version())};
    run.zones = zonesForRun(study, progress.part(zoneShare));

    std::vector<std::string> names(groups.size());
    std::ranges::transform(groups, names.begin(),
                           [](const auto& group) { return Message::list(group).source; });
    const auto workOnGroup = [&](Index i) {
        const Study own = studyOf(study, groups[i].front());
        GroupOutcome outcome = work(own, groups[i], run.zones,
                                    progress.part((1 - zoneShare) / static_cast<double>(groups.size())));
        if (own.periods != study.periods) {
            outcome.fit.periods = own.periods;
        }
        return outcome;
    };
    EachPoint<GroupOutcome> outcomes = forEachPoint(names, workOnGroup, onFailureOf(study.request));
    remarks.add({outcomes.sentences()});
    for (GroupOutcome& outcome : outcomes.results) {
        remarks.add(outcome.remarks);
        run.groups.push_back(std::move(outcome.fit));
        std::ranges::move(outcome.points, std::back_inserter(run.points));
    }
    if (run.groups.empty()) {
        throw Error(Message::tr("No point could be modelled. %1").arg(remarks.notes.front()));
    }
    run.notes = std::move(remarks.notes);
    run.work = remarks.work;
    return run;
}

void addWarnings(Run& run, const Study& study) {
    if (!study.isCausal()) {
        run.notes.insert(run.notes.begin(), publishedCaveat());
    }
    std::vector<std::string> brief = run.request.targets;
    std::erase_if(
        brief, [&](const std::string& point) { return run.periodsOf(point).train.length() >= daysPerYear; });
    if (study.recipe().factors != FactorSet::None && !brief.empty()) {
        const Message warning =
            Message::tr("The training period is shorter than a year, so season, level and "
                        "drift are hard to tell apart.");
        run.notes.push_back(brief.size() == run.points.size()
                                ? warning
                                : Message::tr("%1: %2").arg(Message::list(brief)).arg(warning));
    }
    for (const auto& [key, value] : study.recipe().settings) {
        if (!study.parameters.contains(key)) {
            run.notes.push_back(Message::tr("The setting \"%1\" has no effect on this regressor.").arg(key));
        }
    }
    for (const auto& [key, range] : study.recipe().ranges) {
        if (study.recipe().tuner == Tuner::None || !study.parameters.contains(key)) {
            run.notes.push_back(
                Message::tr("The range of \"%1\" has no effect, since no tuner searches it.").arg(key));
        }
    }
    std::vector<std::string> poorlyCovered;
    for (const PointResult& result : run.points) {
        if (result.testCoverage < poorCoverage) {
            poorlyCovered.push_back(result.point);
        }
    }
    constexpr std::size_t mostNamed = 6;
    if (poorlyCovered.size() > mostNamed) {
        run.notes.push_back(
            Message::tr("At %1 of %2 points, the 95% band covers less than 85% of the test readings. "
                        "Errors move together within a period, so judge a band by back-tests.")
                .arg(poorlyCovered.size())
                .arg(run.points.size()));
    } else if (!poorlyCovered.empty()) {
        run.notes.push_back(Message::tr("The 95% band covers less than 85% of the test readings of %1.")
                                .arg(Message::list(poorlyCovered)));
    }
}

} // namespace

Run train(const Record& record, const RunRequest& request, StageCache& cache, const Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    const RunRequest checked = checkedRequest(record, request);
    const Study study(record, checked, periodsFor(record, checked), cache);
    Run run = forEachGroup(study, progress, trainGroup);

    std::erase_if(run.request.targets, [&](const std::string& target) { return !run.resultOf(target); });
    std::ranges::sort(run.points, {}, [&](const PointResult& result) {
        return std::ranges::find(checked.targets, result.point);
    });
    addWarnings(run, study);
    run.dataHash = hashOfDataSeen(run, record);
    run.work.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return run;
}

std::vector<GroupFit> screen(const Record& record, const RunRequest& request, CountCurves curves,
                             StageCache& cache, const Progress& progress) {
    const RunRequest checked = checkedRequest(record, request);
    const Study study(record, checked, periodsFor(record, checked), cache);
    const auto screenOne = [&](const Study& own, const auto& targets, const auto& zones,
                               const Progress& part) {
        return screenGroup(own, targets, zones, curves, part);
    };
    return forEachGroup(study, progress, screenOne).groups;
}

Predictions predict(const Run& run, const Record& record, std::string_view point, std::span<const Day> days) {
    const GroupFit* group = run.groupOf(point);
    if (!group) {
        throw Error(Message::tr("The run has no model of %1. Choose one of: %2.")
                        .arg(std::string(point))
                        .arg(Message::list(run.request.targets)));
    }
    if (run.request.protocol != Protocol::Causal) {
        throw Error(Message::tr(
            "A run of the published protocol cannot predict new dates. Train it under the causal protocol."));
    }
    if (days.empty()) {
        return {};
    }
    StageCache cache;
    const Study study(record, run.request, run.periodsOf(point), cache);
    const std::vector<InputSeries>& targets = group->inputs.targets;
    const Inputs inputs = buildInputs(study, group->inputs, {days.begin(), days.end()}, Progress{});

    std::vector<ModeModel> models;
    for (std::size_t mode = 0; mode < group->modes.size(); ++mode) {
        const ModeFit& fit = group->modes[mode];
        models.push_back({study.regressor->load(fit.model, std::ssize(fit.factors), std::ssize(targets)),
                          withFactors(*inputs.tables[mode], fit.factors)});
    }
    const Index target = std::ranges::find(targets, point, &InputSeries::name) - targets.begin();
    return ModeSum(inputs, models, study.periods.validation.last, {})
        .predictions(target, run.resultOf(point)->band);
}

} // namespace plumbline
