#pragma once

#include "core/base/calendar.h"

#include <vector>

namespace plumbline {

/// What goes into the report. A choice that is not made follows the project, as it grows from year to year.
struct ReportChoices {
    std::string title;
    /// Those that get figures of their own. By default the highest of each section.
    std::optional<std::vector<std::string>> points;
    std::optional<std::vector<std::string>> runs; ///< Ids. By default all.
    std::optional<Day> from;
    std::optional<Day> to;
    std::vector<std::string> leftOut; ///< The names of sections.
    PLUMBLINE_STORED(title, points, runs, from, to, leftOut)

    void checkIntact() const;
    bool operator==(const ReportChoices&) const = default;
};

} // namespace plumbline
