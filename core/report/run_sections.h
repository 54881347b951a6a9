#pragma once

#include "core/report/report.h"

/// The sections about models.
namespace plumbline {

void writeModelsSection(SectionWriter& writer);
void writeComparisonSection(SectionWriter& writer);

} // namespace plumbline
