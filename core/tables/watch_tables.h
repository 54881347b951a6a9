#pragma once

#include "core/tables/table.h"
#include "core/watch/adoption.h"
#include "core/watch/detectability.h"
#include "core/watch/findings.h"
#include "core/watch/what_if.h"

namespace plumbline {

/// A row for each point, in the order of the findings.
Table findingsTable(const Findings& findings);
/// Every departure since calibration, ended or not.
Table departuresTable(const Findings& findings, const Record& record);
/// Computes the recent drift of each watched point.
Table driftTable(const Findings& findings, const Record& record, const Progress& progress);

/// The adopted models and the fixed limits.
Table watchedPointsTable(const Surveillance& surveillance, const Record& record);
/// The findings that were acknowledged, and the concerns that were accepted on adoption.
Table acknowledgementsTable(const Surveillance& surveillance);
Table remarksTable(Message title, const std::vector<Adoption::Remark>& remarks);

/// A row for each of correctionsOf().
Table correctionsTable(const Record& record);
Table suggestionsTable(const std::vector<Suggestion>& suggestions, const Record& record);

Table expectationsTable(const Scenario& scenario, const std::vector<Expectation>& expectations,
                        const Record& record);
Table detectabilityTable(const DetectabilityStudy& study, const Record& record);

} // namespace plumbline
