#pragma once

#include "core/import/guessing/layout.h"
#include "core/project/import_memory.h"

namespace plumbline {

/// A remembered mapping, and where its rows of headings stand in the sheet at hand.
struct Recalled {
    const Mapping* mapping = nullptr;
    std::vector<RowMapping> rows;
};

/// The mapping for tables of this kind: the one with most of the same columns, in whatever order. It is
/// looked for in the `guessed` rows of headings, and in the rows that each mapping itself has.
Recalled recall(const Worksheet& sheet, const Layout& layout, const std::vector<RowMapping>& guessed,
                std::string_view source, const ImportMemory& memory);

/// For each of the sheet's columns, what the mapping says of the one with the same heading, or null.
std::vector<const ColumnMapping*> counterparts(const Mapping& mapping, const std::vector<ColumnHead>& heads);

/// Keeps the mapping for the next file, in place of one with the same headings.
void remember(Mapping mapping, ImportMemory& memory);

} // namespace plumbline
