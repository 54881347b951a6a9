#pragma once

#include "core/base/calendar.h"

#include <vector>

namespace plumbline {

/// Who answers for the annual report. Its cover leaves room for their signatures.
struct SignOff {
    std::string organisation;
    std::string preparedBy;
    std::string checkedBy;
    std::string approvedBy;
    PLUMBLINE_STORED(organisation, preparedBy, checkedBy, approvedBy)
    bool operator==(const SignOff&) const = default;
};

/// The engineer's own words in one section of one year's annual report.
struct OwnText {
    int year = 0;
    std::string section; ///< Its id.
    std::string text;
    PLUMBLINE_STORED(year, section, text)
    bool operator==(const OwnText&) const = default;
};

/// What goes into the report. A choice that is not made follows the project, as it grows from year to year.
struct ReportChoices {
    std::string title;
    /// Those that get figures of their own. By default the highest of each section, or twelve of those,
    /// evenly spread.
    std::optional<std::vector<std::string>> points;
    std::optional<std::vector<std::string>> runs; ///< Ids. By default all.
    std::optional<Day> from;
    std::optional<Day> to;
    std::vector<std::string> leftOut; ///< The names of sections.
    SignOff signOff;
    std::vector<OwnText> texts;
    PLUMBLINE_STORED(title, points, runs, from, to, leftOut, signOff, texts)

    void checkIntact() const;
    bool operator==(const ReportChoices&) const = default;
};

} // namespace plumbline
