#pragma once

#include "core/base/progress.h"
#include "core/import/found_series.h"
#include "core/import/sheets/sheet.h"

namespace plumbline {

struct SheetOptions {
    std::string source; ///< What the findings call the sheet.
    Dialect given;
    Dialect remembered;
    std::optional<int> headerRow; ///< Counted from 0.
};

struct SheetImport {
    std::vector<FoundSeries> series; ///< Empty if the sheet has no table.
    ImportFindings findings;
    Dialect dialect;
    std::vector<int> headerRows;
    bool hasDates = false;
};

/// Finds the tables of one sheet, whose dates run down a column, and reads them.
SheetImport importSheet(const Worksheet& sheet, const SheetOptions& options, const Progress& progress);

} // namespace plumbline
