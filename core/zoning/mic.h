#pragma once

#include "core/base/numbers.h"

namespace plumbline {

/// The maximal information coefficient (Reshef et al., 2011): 0 for independent series, 1 where one is a
/// noiseless function of the other, whatever its shape. There must be no gaps.
///
/// It is the largest normalised mutual information over grids of at most n^0.6 cells. As in the authors'
/// approximation (c = 15), one axis is cut into equal rows and the other by dynamic programming, both ways
/// round. The time grows as n^1.8.
double maximalInformation(const VectorView& x, const VectorView& y);

} // namespace plumbline
