#pragma once

#include "core/import/found_series.h"
#include "core/project/project.h"

namespace plumbline {

/// What to do with columns of one name in several tables, where their readings do not show it.
enum class Namesakes { Join, Split };
EnumNames<Namesakes> namesOf(Namesakes);

/// Makes the tables' columns into series with distinct names, and follows those that the project has renamed.
///
/// Namesakes are joined if their readings agree or continue each other, as when each year has a sheet. If
/// they are of different instruments, the tables' names tell them apart. Throws a Question if it could be
/// either. A rough copy of a load, beside the points of another sheet, is set aside.
std::vector<FoundSeries> joinSeries(std::vector<FoundSeries> parts, const Project& project,
                                    std::optional<Namesakes> told);

} // namespace plumbline
