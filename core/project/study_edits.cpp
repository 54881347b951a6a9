#include "core/project/study_edits.h"

#include "core/base/plain_text.h"
#include "core/study/recipe_file.h"

#include <algorithm>

namespace plumbline {
namespace {

void requireStillThere(const Record& record, const std::string& point,
                       const std::optional<PointFamily>& family = {}) {
    const auto found = std::ranges::find(record.points, point, &Point::name);
    if (found == record.points.end() || (family && found->family() != *family)) {
        throw Error(Message::tr("The result was not stored, because %1 was removed or changed meanwhile.")
                        .arg(point));
    }
}

PointGroup& groupNamed(Project& project, std::string_view name) {
    const PointGroup* group = project.findGroup(name);
    if (!group) {
        throw Error(Message::tr("The project has no group \"%1\".").arg(std::string(name)));
    }
    return project.groups[group - project.groups.data()];
}

/// The first of G1, G2, … that no group or point has.
std::string unusedGroupName(const Project& project) {
    for (int number = 1;; ++number) {
        if (std::string name = 'G' + std::to_string(number);
            !project.findGroup(name) && !project.record.findPoint(name)) {
            return name;
        }
    }
}

} // namespace

const StoredRun& storeRun(Project& project, const Shared<Run>& run, const std::string& name) {
    for (const std::string& target : run->request.targets) {
        requireStillThere(project.record, target);
    }
    return project.runs.emplace_back(StoredRun{"R" + std::to_string(++project.runsMade),
                                               name.empty() ? runNameOf(run->request.recipe) : name,
                                               {},
                                               run});
}

void describeRun(Project& project, std::string_view id, std::string_view name, std::string_view note) {
    StoredRun& stored = project.runs[&project.run(id) - project.runs.data()];
    stored.name = trimmed(name);
    stored.note = trimmed(note);
}

void storeZones(Project& project, Zones zones) {
    for (const auto& [point, zone] : zones.zoneOf) {
        requireStillThere(project.record, point, zones.family());
    }
    std::erase_if(project.zoning, [&](const Zones& held) { return held.family() == zones.family(); });
    project.zoning.push_back(std::move(zones));
}

void moveToZone(Project& project, std::string_view point, int zone) {
    const Point& moved = project.record.point(point);
    const Zones* held = project.zonesOf(moved.family());
    Zones zones = held ? *held : Zones{};
    zones.move(moved.name, zone);
    storeZones(project, std::move(zones));
}

void storeGroups(Project& project, std::span<const std::string> points, std::vector<PointGroup> groups) {
    std::erase_if(project.groups, [&](const PointGroup& group) {
        return std::ranges::find_first_of(group.points, points) != group.points.end();
    });
    for (PointGroup& group : groups) {
        for (const std::string& point : group.points) {
            requireStillThere(project.record, point);
        }
        group.name = unusedGroupName(project);
        project.groups.push_back(std::move(group));
    }
}

void addGroup(Project& project, std::string_view point) {
    storeGroups(project, {}, {{.points = {project.record.point(point).name}}});
}

void renameGroup(Project& project, std::string_view name, std::string_view newName) {
    PointGroup& group = groupNamed(project, name);
    const PointGroup* holder = project.findGroup(newName);
    if (trimmed(newName).empty() || project.record.findPoint(newName) || (holder && holder != &group)) {
        throw Error(Message::tr("A group needs a name that no point or other group has. Choose another."));
    }
    group.name = trimmed(newName);
}

void setMembership(Project& project, std::string_view group, std::string_view point, bool isMember) {
    std::vector<std::string>& points = groupNamed(project, group).points;
    const std::string& name = project.record.point(point).name;
    std::erase(points, name);
    if (isMember) {
        points.push_back(name);
    }
}

void deleteGroup(Project& project, std::string_view name) {
    project.groups.erase(project.groups.begin() + (&groupNamed(project, name) - project.groups.data()));
}

} // namespace plumbline
