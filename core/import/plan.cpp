#include "core/import/plan.h"

namespace plumbline {
namespace {

bool isSingularLoad(Role role) {
    return loadKindOf(role) && isSingular(*loadKindOf(role));
}

Role roleMeant(Meaning meaning) {
    static const std::map<Meaning, Role> roles{{Meaning::Level, Role::Level},
                                               {Meaning::Air, Role::Air},
                                               {Meaning::Rain, Role::Rain},
                                               {Meaning::Tailwater, Role::Tailwater}};
    return isLoad(meaning) ? roles.at(meaning) : Role::Point;
}

SeriesPlan planFor(const FoundSeries& series, const Project& project, const Point* point) {
    const std::string key = nameKey(series.point.name);
    const Load* load = project.record.findLoad(series.point.name);
    Point merged = point ? *point : series.point;
    fillBlanks(merged, series.point);
    SeriesPlan plan{.known = point || load, .kind = merged.kind, .unit = merged.unit};
    const auto setAside = [&](Message reason, bool lasting) {
        plan.role = Role::Skip;
        plan.reason = std::move(reason);
        plan.lasting = lasting;
    };
    const auto remembered = project.imports.roles.find(key);
    if (!plan.known && project.formerNames.contains(key)) {
        setAside(Message::tr("It was deleted from the project"), false);
    } else if (point && point->isDerived()) {
        setAside(Message::tr("The project derives it from other series"), false);
    } else if (series.point.readings.empty()) {
        setAside(Message::tr("It holds no readings"), false);
    } else if (remembered != project.imports.roles.end() &&
               (!plan.known || remembered->second == Role::Skip)) {
        setAside(series.doubt.empty() ? Message::tr("It was set aside before") : series.doubt, false);
        plan.role = remembered->second;
    } else if (plan.known) {
        plan.role = load ? roleOf(load->kind) : Role::Point;
    } else if (!series.doubt.empty()) {
        setAside(series.doubt, true); // One row of the next file may not show it.
    } else if (plan.role = roleMeant(series.meaning); isSingularLoad(plan.role)) {
        // Another name may be another gauge, whose readings must not be mixed in unasked.
        if (const Load* present = project.record.load(*loadKindOf(plan.role))) {
            setAside(Message::tr("The project takes this load from \"%1\"").arg(present->name), false);
        }
    }
    return plan;
}

} // namespace

void ImportPlan::choose(std::size_t index, Role role) {
    for (SeriesPlan& plan : series) {
        if (&plan == &series[index] || (isSingularLoad(role) && plan.role == role)) {
            const bool isIt = &plan == &series[index];
            plan.role = isIt ? role : Role::Skip;
            plan.chosen = plan.lasting = true;
            plan.reason = isIt ? Message::tr("You set it aside")
                               : Message::tr("Another column has the role \"%1\"").arg(labelOf(role));
        }
    }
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
    // A dam can do without these, so several gauges are all kept, and none is taken for the one.
    for (const Role role : {Role::Rain, Role::Tailwater}) {
        if (std::ranges::count(plan.series, role, &SeriesPlan::role) > 1) {
            for (SeriesPlan& series : plan.series) {
                series.role = series.role == role && !series.known ? Role::Load : series.role;
            }
        }
    }
    return plan;
}

std::optional<std::size_t> findSeries(const FoundData& found, std::string_view name) {
    const std::string key = nameKey(name);
    const auto first = [&](const auto& test) {
        const auto at = std::ranges::find_if(found.series, test);
        return at == found.series.end() ? std::nullopt
                                        : std::optional<std::size_t>(at - found.series.begin());
    };
    const auto byName = first([&](const FoundSeries& series) { return nameKey(series.point.name) == key; });
    // One heading of several, as 上游 under 河水位, or a name that has lost or gained its table's.
    return byName ? byName : first([&](const FoundSeries& series) {
        return nameKey(series.heading) == key || nameKey(series.lowest) == key ||
               std::ranges::any_of(series.origins, [&](const Origin& origin) {
                   return nameKey(origin.place->name + series.point.name) == key;
               });
    });
}

std::size_t seriesNamed(const FoundData& found, std::string_view name) {
    if (const auto index = findSeries(found, name)) {
        return *index;
    }
    std::vector<std::string> names;
    std::ranges::transform(found.series, std::back_inserter(names),
                           [](const FoundSeries& series) { return series.point.name; });
    throw noSuchColumn(name, names);
}

void requireAnswers(const FoundData& found, const ImportPlan& plan) {
    std::map<Role, std::vector<std::string>> names;
    for (std::size_t i = 0; i < plan.series.size(); ++i) {
        const FoundSeries& series = found.series[i];
        const SeriesPlan& planned = plan.series[i];
        if (planned.role == Role::Level || planned.role == Role::Air) {
            names[planned.role].push_back(series.point.name + " (" + series.address() + ')');
        }
        const bool matters =
            planned.role != Role::Skip || (isLoad(series.meaning) && series.doubt.empty() &&
                                           !series.isFamiliar && !series.point.readings.empty());
        if (series.query && matters && !planned.chosen && !planned.known) {
            throw Question(*series.query);
        }
    }
    if (names[Role::Level].size() > 1) {
        throw Question(Question::Topic::Level,
                       Message::tr("Several columns could be the reservoir level: %1.")
                           .arg(Message::list(names[Role::Level])));
    }
    if (names[Role::Air].size() > 1) {
        throw Question(Question::Topic::Air, Message::tr("Several columns could be the air temperature: %1.")
                                                 .arg(Message::list(names[Role::Air])));
    }
}

} // namespace plumbline
