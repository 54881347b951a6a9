#pragma once

#include "core/report/block_writer.h"
#include "core/report/year_facts.h"

namespace plumbline {

/// An instrument system's process lines, profiles, characteristic values and components. A point gets a part
/// of its own only if it had an alert or its time effect accelerates.
void writeSystemChapter(BlockWriter& writer, const YearFacts& facts, const InstrumentSystem& system);

/// The figure with that year shaded on its calendar axes.
Figure withYearMarked(Figure figure, int year);

} // namespace plumbline
