#pragma once

#include "core/project/project.h"

/// The edits of zones, groups and runs. Like those of edits.h, each throws an Error that names its rule.
///
/// What a job has computed may arrive after the record has changed, so it is checked against the record
/// again.
namespace plumbline {

/// Stores a run under a new id; with no name, under its recipe's. Refused if one of its points is gone.
const StoredRun& storeRun(Project& project, const Shared<Run>& run, const std::string& name = {});
void describeRun(Project& project, std::string_view id, std::string_view name, std::string_view note);

/// Replaces the zones of that kind. Refused if one of their points is gone, or is now of another kind.
void storeZones(Project& project, Zones zones);
void moveToZone(Project& project, std::string_view point, int zone);

/// Puts new groups in the place of those that hold any of `points`, under names that are free.
void storeGroups(Project& project, std::span<const std::string> points, std::vector<PointGroup> groups);
/// A new group of that one point.
void addGroup(Project& project, std::string_view point);
/// No point or other group may have the name.
void renameGroup(Project& project, std::string_view name, std::string_view newName);
void setMembership(Project& project, std::string_view group, std::string_view point, bool isMember);
void deleteGroup(Project& project, std::string_view name);

} // namespace plumbline
