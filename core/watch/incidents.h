#pragma once

#include "core/watch/findings.h"
#include "core/watch/neighbourhood.h"

namespace plumbline {

/// Joins alerts that began at about one time and go the same way, at neighbours or at most of the points of a
/// kind. `findings` are in order, worst first.
std::vector<Incident> incidentsOf(const std::vector<Finding>& findings, const Record& record,
                                  const Neighbourhood& neighbourhood);

/// Gives each alert its scope, and says it in the point's finding and in an incident of that point alone.
void addScopes(Findings& findings, const Neighbourhood& neighbourhood);

/// Joins the points that are not being watched for the same cause.
std::vector<Incident> lapsesOf(const std::vector<Finding>& findings);

} // namespace plumbline
