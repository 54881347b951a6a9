#pragma once

#include "core/project/dialect.h"
#include "core/record/load.h"

#include <map>

namespace plumbline {

/// What a series in a file becomes.
enum class Role { Point, Level, Air, Rain, Tailwater, Thermometer, Load, Skip };
EnumNames<Role> namesOf(Role);
Role roleOf(LoadKind kind);
/// Nothing for a point, or for a series that is set aside.
std::optional<LoadKind> loadKindOf(Role role);

/// The choices of earlier imports, so that the next file needs none.
struct ImportMemory {
    Dialect dialect; ///< Used only where a file does not show its own.
    std::vector<std::string> sheets;
    std::map<std::string, Role> roles; ///< By nameKey().
    PLUMBLINE_STORED(dialect, sheets, roles)
    bool operator==(const ImportMemory&) const = default;
};

} // namespace plumbline
