#pragma once

#include "core/models/regressor.h"

namespace plumbline {

/// Throws an Error unless the sample has a factor, and enough readings of each target to learn from.
void requireLearnable(const Sample& sample);

/// The number of readings in a sample, over all its targets.
Index readingCount(const Sample& sample);

Sample rowsOf(const Sample& sample, std::span<const Index> rows);

/// At most `limit` days, spread over the whole sample, for a model whose cost grows faster than its rows.
/// Each target keeps an even share of its own readings. If any are left out, `notes` says so.
Sample thinned(const Sample& sample, Index limit, std::vector<Message>& notes);

} // namespace plumbline
