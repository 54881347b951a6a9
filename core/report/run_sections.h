#pragma once

#include "core/report/study_report.h"

/// The sections about models.
namespace plumbline {

void writeModelsSection(SectionWriter& writer);
void writeComparisonSection(SectionWriter& writer);

} // namespace plumbline
