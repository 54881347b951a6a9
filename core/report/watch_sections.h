#pragma once

#include "core/report/study_report.h"

namespace plumbline {

/// The incidents, and the status and drift of every point, on the day to judge. The chosen points get
/// figures, and so do the worst alerts.
void writeSurveillanceSection(SectionWriter& writer);

/// A figure of each series that has masks or replacements. The closing section lists them all.
void writeDataCareSection(SectionWriter& writer);

} // namespace plumbline
