#pragma once

#include "core/project/project.h"

/// The engineer's own words in the annual report.
namespace plumbline {

/// That year's text of a section, or else the latest earlier year's, which is then up for review. Null if
/// there is none, or if it was cleared.
const OwnText* ownTextFor(const ReportChoices& choices, int year, std::string_view section);

/// Storing last year's words unchanged confirms them. Empty text stops earlier years' from being offered.
void setOwnText(Project& project, OwnText text);

} // namespace plumbline
