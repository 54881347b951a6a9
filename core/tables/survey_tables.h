#pragma once

#include "core/study/survey/correlations.h"
#include "core/study/survey/lags.h"
#include "core/study/survey/mode_survey.h"
#include "core/tables/table.h"

namespace plumbline {

Table zonesTable(const Record& record, const Zones& zones);
Table elbowTable(const Zones& zones);
Table correlationTable(const Correlations& correlations);
Table groupsTable(std::span<const PointGroup> groups);
Table lagsTable(const Lags& lags);
/// The readings, each mode and the remainder.
Table modesTable(const ModeSurvey& survey);
/// With the count curve's errors beside the factors at which it was tried.
Table rankingTable(const FactorRanking& ranking, Screening method, Message title);

/// What a method's relevance is, with its unit.
Message relevanceTitle(Screening method);
/// "PL13-3: Mode 2", or the point alone if there is one mode.
Message rankingSubject(const std::string& point, std::size_t mode, const ModePlan& modes);

} // namespace plumbline
