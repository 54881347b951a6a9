#include "core/project/watch_edits.h"

#include "core/watch/examination.h"
#include "core/watch/wording.h"

namespace plumbline {

void adoptModels(Project& project, Adoption adoption) {
    std::erase_if(adoption.models,
                  [&](const AdoptedModel& model) { return !project.record.findPoint(model.frozen.point); });
    adoption.applyTo(project.surveillance);
}

std::vector<std::string> withdrawModels(Project& project, std::span<const std::string> points) {
    std::vector<std::string> withdrawn;
    for (const std::string& point : points) {
        if (const std::string& name = project.record.point(point).name;
            project.surveillance.models.erase(name) > 0) {
            project.log.push_back({now(), Message::tr("The model of %1 was withdrawn.").arg(name)});
            withdrawn.push_back(name);
        }
    }
    if (withdrawn.empty()) {
        throw Error(
            Message::tr("No model has been adopted for %1.").arg(someOf({points.begin(), points.end()})));
    }
    return withdrawn;
}

void setLimits(Project& project, const std::string& point, const std::vector<Bounds>& grades) {
    const Point& limited = project.record.point(point);
    Surveillance& surveillance = project.surveillance;
    Limits limits{grades, surveillance.limitsOf(limited.name).from};
    try {
        limits.validate();
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").arg(limited.name).arg(error.message()));
    }
    if (const Limits before = surveillance.limitsOf(limited.name); !before.empty() && before != limits) {
        project.log.push_back({now(), Message::tr("The limits of %1 were changed.").arg(limited.name)});
    }
    if (limits.empty()) {
        surveillance.limits.erase(limited.name);
        return;
    }
    if (!surveillance.limits.contains(limited.name)) {
        const AdoptedModel* model = surveillance.modelOf(limited.name);
        limits.from = startOfJudging(model ? model->frozen.until() + 1 : latestDay,
                                     lastCredibleDay(limited.daily().days).value_or(today()));
    }
    surveillance.limits[limited.name] = limits;
}

ProposedLimits proposeLimits(const Project& project, std::span<const std::string> points, LimitMethod method,
                             std::optional<int> grade, Day until) {
    ProposedLimits proposed;
    for (const std::string& point : points) {
        try {
            Limits limits{proposeLimits(project.record.point(point), method, until)};
            if (grade) {
                const Bounds chosen = limits.ofGrade(*grade);
                limits = project.surveillance.limitsOf(point);
                limits.ofGrade(*grade) = chosen;
            }
            proposed.limits[point] = limits.grades;
        } catch (const Error& error) {
            proposed.notes.push_back(error.message());
        }
    }
    if (proposed.limits.empty() && !proposed.notes.empty()) {
        throw Error(proposed.notes.front());
    }
    return proposed;
}

std::vector<std::string> acknowledge(Project& project, const Findings& findings,
                                     std::span<const std::string> points, const std::string& note,
                                     std::optional<Cause> only) {
    std::vector<std::string> acknowledged;
    for (const std::string& point : points) {
        const Finding* finding = findings.of(project.record.point(point).name);
        std::vector<Acknowledgement> given =
            finding ? finding->acknowledged(findings.asOf, note) : std::vector<Acknowledgement>();
        std::erase_if(given,
                      [&](const Acknowledgement& one) { return one.cause != only.value_or(one.cause); });
        if (!given.empty()) {
            acknowledged.push_back(finding->point);
            std::ranges::copy(given, std::back_inserter(project.surveillance.acknowledgements));
        }
    }
    return acknowledged;
}

} // namespace plumbline
