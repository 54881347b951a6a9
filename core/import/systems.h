#pragma once

#include "core/import/found_series.h"
#include "core/record/record.h"

/// Which instrument system imported points belong to. Each sheet's points are one.
namespace plumbline {

/// The sheet's name may say what the point measures. It names the system too, unless it is the point's own
/// name, a period, or says nothing.
void describeBySheet(Point& point, const std::string& sheet);

/// Decides what no sheet shows alone. A table continues a system, whatever it is called, if half of its
/// points or more are known, and all from that system. Other tables without a system get one where their
/// points would be taken for those of another table.
void settleSystems(std::vector<FoundSeries>& parts, const Record& record);

} // namespace plumbline
