#pragma once

#include "core/record/record.h"

namespace plumbline {

/// The readings that a formula gives, from its sources' readings less their masks and replacements.
///
/// There are some on each day on which all its points were read, at the times of the point that was read most
/// often that day. Each other source gives its nearest reading of that day. A load that was not read that day
/// gives its last reading of the three days before; one that is summed gives the day's sum. A result that is
/// no finite number is no reading. Throws an Error that says what is wrong with the formula.
Series derivedReadings(const Record& record, std::string_view formula);

/// Computes afresh each derived point whose formula or sources are not as they were `before`.
void followSources(Record& record, const Record& before);

} // namespace plumbline
