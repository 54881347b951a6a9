#pragma once

#include "core/record/record.h"

namespace plumbline {

/// Flags each point from `firstNew` on that repeats an earlier point with another zero, and returns a note on
/// each.
///
/// Two points are copies if they share at least 8 times, and over all shared times their difference varies by
/// no more than 0.3% of the readings' range. That allows for rounding; no two instruments agree so well.
/// One mistyped value, and one more in every hundred, is overlooked.
std::vector<Message> flagCopies(Record& record, std::size_t firstNew);

} // namespace plumbline
