#pragma once

#include "core/report/report.h"

namespace plumbline {

/// The status and drift of every point at the end of the period. The chosen points get figures, and so do
/// the worst alerts.
void writeSurveillanceSection(SectionWriter& writer);

/// A figure of each series that has masks or replacements. The closing section lists them all.
void writeDataCareSection(SectionWriter& writer);

} // namespace plumbline
