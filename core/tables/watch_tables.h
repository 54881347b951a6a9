#pragma once

#include "core/tables/table.h"
#include "core/watch/detectability.h"
#include "core/watch/findings.h"
#include "core/watch/what_if.h"

namespace plumbline {

/// Such as "Alert, grade 2" or "Stale, acknowledged".
Message statusText(const Finding& finding);
/// A row for each point, in the order of the findings.
Table findingsTable(const Findings& findings);
/// The incidents, and then the points that are not being watched.
Table incidentsTable(const Findings& findings);
/// Every alert since the watch began, ended or not.
Table alertsTable(const Findings& findings);
/// Computes the drift of each watched point over the two years up to a day.
Table driftTable(const Surveillance& surveillance, const Record& record, Day asOf, const Progress& progress);

Table adoptedModelsTable(const Surveillance& surveillance, const Record& record);
/// A row for each of these points: its name and unit, and then the lower, upper and rate limit of each grade.
Table limitsTable(const Surveillance& surveillance, const Record& record,
                  std::span<const std::string> points);
/// The findings that were acknowledged, and the concerns that were accepted on adoption.
Table acknowledgementsTable(const Surveillance& surveillance);
/// What the adopted models predict for the readings after their calibration, for scripts.
Table watchedReadingsTable(const Surveillance& surveillance, const Record& record);

Table expectationsTable(const Scenario& scenario, const std::vector<Expectation>& expectations,
                        const Record& record);
Table detectabilityTable(const DetectabilityStudy& study, const Record& record);

} // namespace plumbline
