#pragma once

#include "core/import/sources.h"

namespace plumbline {

struct SeriesPlan {
    Role role = Role::Point;
    Message reason;       ///< Why it is set aside.
    bool chosen = false;  ///< By the user.
    bool lasting = false; ///< The project is to remember the role.
    bool known = false;   ///< The project has it already.
    PointKind kind;
    std::string unit;
    bool operator==(const SeriesPlan&) const = default;
};

/// What to do with the data that were found.
struct ImportPlan {
    std::vector<SeriesPlan> series; ///< In the order of FoundData's.
    bool replace = false;           ///< Whether a new value overwrites a stored one that differs.
    bool commentsAsEvents = false;

    /// Gives a series its role. Any other that was to be the same load is set aside.
    void choose(std::size_t index, Role role);
};

/// Roles as the project has or remembers them, or else as the headings suggest. Several series may be
/// proposed as one load; the user must then choose.
ImportPlan proposePlan(const FoundData& found, const Project& project);

/// The index of the series with that name or heading.
std::optional<std::size_t> findSeries(const FoundData& found, std::string_view name);
/// The same, but throws an Error that lists the names.
std::size_t seriesNamed(const FoundData& found, std::string_view name);

/// Throws a Question if several series are to be the same load, or a new one has a query.
void requireAnswers(const FoundData& found, const ImportPlan& plan);

} // namespace plumbline
