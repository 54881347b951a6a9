#include "core/import/plan.h"

#include "core/import/question.h"

#include <map>

namespace plumbline {
namespace {

bool isLoad(Role role) {
    return role == Role::Level || role == Role::Air;
}

void setAsideOthers(std::vector<SeriesPlan>& plans, std::size_t winner) {
    const Role role = plans[winner].role;
    for (SeriesPlan& other : plans) {
        if (isLoad(role) && other.role == role && &other != &plans[winner]) {
            other.role = Role::Skip;
            other.chosen = plans[winner].chosen;
            other.reason = role == Role::Level ? Message::tr("Another column is the reservoir level")
                                               : Message::tr("Another column is the air temperature");
        }
    }
}

SeriesPlan planFor(const FoundSeries& series, const Project& project, const Point* stored) {
    SeriesPlan plan{.kind = series.point.kind, .unit = series.point.unit};
    const std::string key = nameKey(series.point.name);
    const Load* storedLoad = project.record.findLoad(series.point.name);
    const auto remembered = project.imports.roles.find(key);
    plan.known = stored || storedLoad;
    if (stored) {
        Point merged = *stored;
        fillBlanks(merged, series.point);
        plan.kind = merged.kind;
        plan.unit = merged.unit;
    }
    const bool isRemembered = remembered != project.imports.roles.end();
    if (series.point.readings.empty() || (!isRemembered && !plan.known && !series.doubt.empty())) {
        plan.role = Role::Skip;
        plan.reason = series.doubt;
    } else if (isRemembered) {
        plan.role = remembered->second;
        plan.reason = Message::tr("It was set aside before");
    } else if (plan.known) {
        plan.role = stored ? Role::Point : roleOf(storedLoad->kind);
    } else if (isAnyOf(series.meaning, {Meaning::Level, Meaning::Air})) {
        plan.role = series.meaning == Meaning::Level ? Role::Level : Role::Air;
        // Another name may be another gauge, whose readings must not be mixed in unasked.
        if (const Load* load = project.record.load(*loadKindOf(plan.role))) {
            plan.role = Role::Skip;
            plan.reason = Message::tr("The project takes this load from \"%1\"").arg(load->name);
        }
    }
    return plan;
}

} // namespace

void ImportPlan::choose(std::size_t index, Role role) {
    series[index].role = role;
    series[index].chosen = true;
    series[index].reason = Message::tr("You set it aside");
    setAsideOthers(series, index);
}

ImportPlan proposePlan(const FoundData& found, const Project& project) {
    std::map<std::string, const Point*> points;
    for (const Point& point : project.record.points) {
        points[nameKey(point.name)] = &point;
    }
    ImportPlan plan;
    for (const FoundSeries& series : found.series) {
        plan.series.push_back(planFor(series, project, points[nameKey(series.point.name)]));
    }
    return plan;
}

std::size_t seriesNamed(const FoundData& found, std::string_view name) {
    const std::string key = nameKey(name);
    std::vector<std::string> names;
    names.reserve(found.series.size());
    for (const FoundSeries& series : found.series) {
        names.push_back(series.point.name);
    }
    if (const auto byName = std::ranges::find(names, key, nameKey); byName != names.end()) {
        return byName - names.begin();
    }
    const auto byHeading = std::ranges::find(
        found.series, key, [](const FoundSeries& series) { return nameKey(series.heading); });
    if (byHeading == found.series.end()) {
        throw Error(Message::tr("There is no column \"%1\". Choose one of: %2.")
                        .arg(std::string(name))
                        .arg(Message::list(names)));
    }
    return byHeading - found.series.begin();
}

void requireOneOfEachLoad(const FoundData& found, const ImportPlan& plan) {
    const auto require = [&](Role role, Question::Topic topic, const Message& cause) {
        std::vector<std::string> names;
        for (std::size_t i = 0; i < plan.series.size(); ++i) {
            if (plan.series[i].role == role) {
                names.push_back(found.series[i].point.name);
            }
        }
        if (names.size() > 1) {
            throw Question(topic, cause.arg(Message::list(names)));
        }
    };
    require(Role::Level, Question::Topic::Level,
            Message::tr("Several columns could be the reservoir level: %1."));
    require(Role::Air, Question::Topic::Air,
            Message::tr("Several columns could be the air temperature: %1."));
}

} // namespace plumbline
