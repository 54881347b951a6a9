#pragma once

#include "core/report/study_report.h"

namespace plumbline {

/// What it takes to repeat the report: the version, the data's hash, each run's recipe, seed and periods,
/// and every exclusion.
void writeClosingSection(SectionWriter& writer);

} // namespace plumbline
