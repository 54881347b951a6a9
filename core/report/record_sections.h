#pragma once

#include "core/report/study_report.h"

/// The sections about what was measured.
namespace plumbline {

void writeDamSection(SectionWriter& writer);
void writeReadingsSection(SectionWriter& writer);
void writeProfilesSection(SectionWriter& writer);

} // namespace plumbline
