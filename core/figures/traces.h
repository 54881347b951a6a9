#pragma once

#include "core/figures/figure.h"
#include "core/record/record.h"
#include "core/study/run.h"

#include <span>

/// The pieces that most figures are made of.
namespace plumbline {

/// "Residual (mm)", or the title alone if the unit is unknown.
Message withUnit(const Message& title, const std::string& unit);
/// What a point's readings are, such as "Displacement, radial (mm)".
Message readingTitle(const Point& point, DamType type);
/// "R3 hst", for lists.
Message runLabel(const StoredRun& run);
/// "hst", for figures.
Message runName(const StoredRun& run);
/// The runs, with their ids added to the names that several of them have: "hst (R3)".
std::vector<StoredRun> withDistinctNames(std::vector<StoredRun> runs);

/// A zone or a run has the same colour and marker everywhere.
Ink zoneInk(int zone);
Ink runInk(const StoredRun& run);
/// The same, but a run whose ink an earlier one has takes the next that is free. By id.
std::map<std::string, Ink> distinctInks(const std::vector<StoredRun>& runs);

/// A panel with a calendar axis.
Panel timePanel(Message yTitle, double height = 1);
Axis categoryAxis(const std::vector<std::string>& names);

/// A line over time that breaks where the gap between two days is over four times the usual one about then.
Trace timeTrace(Message name, Ink ink, std::span<const Day> days, const VectorView& values,
                Mark mark = Mark::Line);
Trace timeTrace(Message name, Ink ink, const DailySeries& series, Mark mark = Mark::Line);
Trace bandTrace(Message name, Ink ink, std::span<const Day> days, const VectorView& lower,
                const VectorView& upper);
/// Tukey's box at x = `position`. Its y are the lower whisker, the quartiles, the upper whisker, and then
/// each value that lies over 1.5 interquartile ranges outside the box.
Trace boxTrace(Message name, Ink ink, double position, const VectorView& values);
/// A heat map with column j at x = j and row i at y = i.
Trace cellsTrace(Message name, const MatrixView& values);

Guide zeroLine();
/// Shades the validation and test periods. Only the first panel of a stack shows their names.
std::vector<Span> periodSpans(const Periods& periods);
/// The dam's events, and the point's own.
std::vector<Guide> eventGuides(const Record& record, std::string_view point);

} // namespace plumbline
