#pragma once

#include "core/base/progress.h"
#include "core/import/import_findings.h"
#include "core/import/sheets/sheet.h"
#include "core/project/import_mapping.h"

namespace plumbline {

/// What is known of how dates and numbers are written, apart from the sheet itself.
struct Habits {
    Dialect given;
    Dialect sameKind;  ///< Of earlier files with these columns.
    Dialect elsewhere; ///< Of the file's other sheets, or of the project's other files.
};

/// Decides how a sheet's dates and numbers are written, from all of them. What the user has given comes
/// first, then what the sheet shows, then the other habits. Throws a Question if none settles a choice that
/// matters, or if the order of dates is not that of earlier files of the same kind.
Dialect settleDialect(const Worksheet& sheet, const Mapping& mapping, const Habits& habits,
                      ImportFindings& findings, const Progress& progress);

} // namespace plumbline
