#pragma once

#include "core/project/import_mapping.h"
#include "core/record/load.h"

#include <map>

namespace plumbline {

/// What a series in a file becomes.
enum class Role { Point, Level, Air, Rain, Tailwater, Thermometer, Load, Skip };
EnumNames<Role> namesOf(Role);
Role roleOf(LoadKind kind);
/// Nothing for a point, or for a series that is set aside.
std::optional<LoadKind> loadKindOf(Role role);

/// Stands for each cell or row that an import has listed as left out.
struct OmissionMarks {
    Shared<std::vector<std::int64_t>> sorted;
    PLUMBLINE_STORED(sorted)

    bool contains(std::int64_t mark) const;
    OmissionMarks with(std::vector<std::int64_t> more) const;
    bool operator==(const OmissionMarks&) const = default;
};

/// The choices of earlier imports, so that the next file needs none.
struct ImportMemory {
    Dialect dialect; ///< Used only where a file does not show its own.
    std::vector<std::string> sheets;
    std::map<std::string, Role> roles;       ///< By nameKey().
    std::map<std::string, Mapping> mappings; ///< One for each kind of table, by a digest of its headings.
    OmissionMarks listed;
    PLUMBLINE_STORED(dialect, sheets, roles, mappings, listed)
    bool operator==(const ImportMemory&) const = default;
};

} // namespace plumbline
