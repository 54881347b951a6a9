#pragma once

#include "core/project/project.h"

#include <filesystem>

namespace plumbline {

/// Whose version stays where two people have changed the same thing in different ways.
enum class Side { Mine, Theirs };

struct Merged {
    Project project;
    /// What both have changed, such as "record/points/PL1/unit".
    std::vector<std::string> collisions;
};

/// Joins two projects that have grown from one `base`: whatever only one side has changed, added or removed
/// is taken from that side. Readings are merged one by one. Where both have made a run of one id, mine gets a
/// new id.
Merged mergeProjects(const Project& base, const Project& mine, const Project& theirs, Side winner);

/// A project as it was last read from its file, or written to it.
struct Baseline {
    Shared<Project> project;
    std::string revision; ///< The file's then; see projectRevision().
    PLUMBLINE_STORED(project, revision)
};

Baseline loadBaseline(const std::filesystem::path& path);

struct SaveOutcome {
    /// What the file now holds: the very object that was to be saved, unless there was something to merge.
    /// Nothing if the save was held back by collisions.
    std::optional<Baseline> saved;
    std::vector<std::string> collisions;
};

/// Saves without losing what others have saved since the baseline. If changes collide and no winner is given,
/// nothing is written.
SaveOutcome saveMerging(const Shared<Project>& project, const Baseline& baseline,
                        const std::filesystem::path& path, std::optional<Side> winner);

} // namespace plumbline
