#pragma once

#include "core/base/progress.h"
#include "core/import/found_series.h"

namespace plumbline {

struct SheetImport {
    std::vector<FoundSeries> series;
    ImportFindings findings;
};

/// Reads a sheet as the mapping says, and guesses nothing. The mapping must have a row of headings and a
/// column of dates or years, and the sheet must be transposed already if its dates run across.
SheetImport importSheet(const Worksheet& sheet, const Mapping& mapping, const SheetPlace& place,
                        const Progress& progress);

} // namespace plumbline
