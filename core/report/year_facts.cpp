#include "core/report/year_facts.h"

#include "core/base/packing.h"
#include "core/project/study_edits.h"
#include "core/record/history.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "core/tables/year_tables.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isAmong(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::contains(names, name);
}

/// A request for each recipe, with the points that it serves.
std::vector<RunRequest> modelRequests(const Project& project, std::span<const CharacteristicValues> points,
                                      Day until) {
    std::vector<StoredRun> chosen = project.runs;
    std::erase_if(chosen, [&](const StoredRun& stored) {
        const Recipe& recipe = stored.run->request.recipe;
        return !hasEquation(recipe) || recipe.task() != Task::Loads ||
               (project.report.runs && !isAmong(*project.report.runs, stored.id));
    });
    std::vector<RunRequest> requests;
    for (const CharacteristicValues& point : points) {
        const auto own = std::find_if(chosen.rbegin(), chosen.rend(), [&](const StoredRun& stored) {
            return stored.run->resultOf(point.series);
        });
        const Recipe& recipe = own == chosen.rend() ? builtInRecipe("stepwise") : own->run->request.recipe;
        auto request = std::ranges::find(requests, recipe, &RunRequest::recipe);
        if (point.year && request == requests.end()) {
            request =
                requests.insert(request, {.recipe = recipe, .leaveOutUnfit = true, .calibrateUntil = until});
        }
        if (point.year) {
            request->targets.push_back(point.series);
        }
    }
    return requests;
}

void fitModels(YearFacts& facts, Project& project, const Progress& progress) {
    const std::vector<RunRequest> requests = modelRequests(project, facts.points, facts.days.last);
    project.runs.clear();
    StageCache cache;
    for (const RunRequest& request : requests) {
        const Progress part = progress.part(static_cast<double>(request.targets.size()) /
                                            static_cast<double>(facts.points.size()));
        std::vector<std::string> lacking = request.targets;
        try {
            const Shared run(train(project.record, request, cache, part.quietPart(0.7)));
            std::ranges::move(explain(*run, project.record, facts.days, part.part(0.3)),
                              std::back_inserter(facts.models));
            std::erase_if(lacking, [&](const std::string& point) { return run->resultOf(point); });
            storeRun(project, run);
        } catch (const Error& error) {
            facts.unmodelled.push_back(error.message());
        }
        if (!lacking.empty()) {
            facts.unmodelled.push_back(
                Message::tr("These points have too few readings, or loads, for a model: %1.")
                    .arg(Message::list(lacking)));
        }
    }
}

void judge(YearFacts& facts, const Project& project, const Progress& progress) {
    const Day asOf = dayToJudge(project.record, facts.days.last);
    if (!project.surveillance.isSetUp() || project.surveillance.beginning() > asOf) {
        return;
    }
    facts.findings = check(project.record, project.surveillance, asOf, progress);
    for (const Finding& finding : facts.findings->points) {
        for (const Symptom& symptom : finding.symptoms) {
            if (symptom.isAlert() && symptom.ended.value_or(latestDay) >= facts.days.first) {
                facts.alerts.push_back({finding.point, symptom});
            }
        }
    }
}

} // namespace

std::vector<CharacteristicValues> YearFacts::valuesOf(const std::vector<std::string>& names) const {
    std::vector<CharacteristicValues> found;
    std::ranges::copy_if(points, std::back_inserter(found),
                         [&](const auto& values) { return isAmong(names, values.series); });
    return found;
}

std::vector<Explanation> YearFacts::modelsOf(const std::vector<std::string>& names) const {
    std::vector<Explanation> found;
    for (const std::string& name : names) {
        if (const Explanation* model = modelOf(name)) {
            found.push_back(*model);
        }
    }
    return found;
}

std::vector<std::string> YearFacts::alerted(const std::vector<std::string>& names) const {
    std::vector<std::string> found = names;
    std::erase_if(found, [this](const std::string& name) {
        return !std::ranges::contains(alerts, name, &YearAlert::point);
    });
    return found;
}

std::vector<std::string> YearFacts::withTrend(const std::vector<std::string>& names,
                                              TimeEffect::Trend trend) const {
    std::vector<std::string> found = names;
    std::erase_if(found, [&](const std::string& name) {
        const Explanation* model = modelOf(name);
        return !model || !model->components || !model->components->timeEffect ||
               model->components->timeEffect->trend != trend;
    });
    return found;
}

const Explanation* YearFacts::modelOf(std::string_view point) const {
    const auto found = std::ranges::find(models, point, &Explanation::point);
    return found == models.end() ? nullptr : &*found;
}

YearFacts yearFacts(const Project& project, int year, const Progress& progress) {
    requireReadingsIn(project.record, year);
    YearFacts facts{year, daysOfYear(year)};
    Project atEnd = project;
    atEnd.record = recordUntil(project.record, facts.days.last);
    std::vector<std::string> loads;
    std::ranges::transform(project.record.loads, std::back_inserter(loads), &Load::name);
    facts.loads = characteristicValuesOf(project.record, loads, year);
    facts.points = characteristicValuesOf(project.record, project.record.pointNames(), year);
    for (InstrumentSystem& system : systemsOf(project.record)) {
        std::erase_if(system.points, [&](const std::string& name) {
            return !std::ranges::contains(facts.points, name, &CharacteristicValues::series);
        });
        if (!system.points.empty()) {
            facts.systems.push_back(std::move(system));
        }
    }
    progress.beginStage(Message::tr("Fitting the statistical models"));
    fitModels(facts, atEnd, progress.part(0.85));
    judge(facts, atEnd, progress.part(0.15));
    facts.project = std::move(atEnd);
    return facts;
}

} // namespace plumbline
