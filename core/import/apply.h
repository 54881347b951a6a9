#pragma once

#include "core/import/plan.h"

namespace plumbline {

struct SeriesOutcome {
    std::string name; ///< As the project spells it.
    Role role = Role::Point;
    Message reason;      ///< Why it was set aside.
    bool isNews = false; ///< Neither the project nor an earlier file of the kind had it.
    std::size_t readings = 0;
    std::size_t added = 0; ///< At times for which the project had none.
    std::optional<DayRange> span;
};

struct ImportReport {
    std::vector<SeriesOutcome> series; ///< In the order of FoundData's.
    ImportFindings findings;

    std::size_t added() const;
};

/// Adds the data to the project, which remembers the choices. If it throws, the project is unchanged.
ImportReport applyImport(const FoundData& found, const ImportPlan& plan, Project& project);

/// Whether the user should be asked for the quantity or the direction.
bool needsDescribing(PointKind kind);
/// A warning that names the points of such kinds, if there are any.
std::optional<Message> undescribedPoints(const Record& record);

} // namespace plumbline
