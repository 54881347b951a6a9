#pragma once

#include "core/project/project.h"
#include "core/watch/adoption.h"
#include "core/watch/findings.h"
#include "core/watch/warning_indices.h"

/// The ways in which the window and the command line change what a project watches. See edits.h.
namespace plumbline {

/// Accepts the adoption's concerns. Points that have left the project since it was prepared are passed over.
void adoptModels(Project& project, Adoption adoption);

/// The points are then watched by their own history, and a model that is adopted later starts afresh.
/// Returns those that had one, and throws Error if that is none.
std::vector<std::string> withdrawModels(Project& project, std::span<const std::string> points);

/// Replaces a point's limits; with none in any grade it has no more. New limits judge the readings that its
/// model judges, and at least those of its latest month.
void setLimits(Project& project, const std::string& point, const std::vector<Bounds>& grades);

struct ProposedLimits {
    std::map<std::string, std::vector<Bounds>> limits; ///< By point.
    std::vector<Message> notes;                        ///< On the points that have none.
};

/// Changes nothing. With a grade, the other grades are as the points have them. Throws Error if no point can
/// be given limits.
ProposedLimits proposeLimits(const Project& project, std::span<const std::string> points, LimitMethod method,
                             std::optional<int> grade, Day until);

/// Records that the engineer has seen these findings of those points, and returns the points that had any.
/// With a cause, their other findings stay new.
std::vector<std::string> acknowledge(Project& project, const Findings& findings,
                                     std::span<const std::string> points, const std::string& note,
                                     std::optional<Cause> only = {});

} // namespace plumbline
