#pragma once

#include "core/project/project.h"

/// Keeps whatever refers to a series by its name true to the record. The edits call these.
namespace plumbline {

/// A series of `before` that now has another name, or has ceased to be what it was.
struct NameChange {
    std::string from;
    std::optional<std::string> to; ///< Nothing if it is gone.

    void applyTo(std::string& name) const;
    void applyTo(std::vector<std::string>& names) const;
    template <class T, class Less>
    void applyTo(std::map<std::string, T, Less>& byName) const {
        if (auto entry = byName.extract(from); entry && to) {
            entry.key() = *to;
            byName.insert(std::move(entry));
        }
    }
};

/// Renames or removes every mention of the series. `project.record` has been changed already.
///
/// A run loses its results for a point that is gone, and is deleted if it has no others. A run that was up to
/// date stays so, unless it still reads what is gone.
void followChange(Project& project, const Record& before, const NameChange& change);

/// Zones whose points have all been described anew pass to the family of most of them, unless it has its own.
void followFamilies(Project& project);

/// Takes a point out of the zones and groups that are not of its family, as all are if it is gone.
/// Zones of which one would be left empty are dropped.
void leaveOtherFamilies(Project& project, const std::string& point);

} // namespace plumbline
