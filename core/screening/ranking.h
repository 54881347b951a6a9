#pragma once

#include "core/base/numbers.h"

#include <vector>

namespace plumbline {

/// Every factor, best first. The scores are in the same order.
struct Ranking {
    std::vector<Index> order; ///< Columns of the factor matrix.
    std::vector<double> relevance;
    std::vector<double> redundancy; ///< Empty if the method has none.
};

} // namespace plumbline
