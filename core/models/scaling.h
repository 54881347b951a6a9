#pragma once

#include "core/base/numbers.h"
#include "core/base/stored.h"

namespace plumbline {

/// Maps each column x to (x − origin) / unit. A constant column maps to 0, and gaps stay gaps.
struct Scaling {
    Vector origin;
    Vector unit;
    PLUMBLINE_STORED(origin, unit)

    /// To mean 0 and standard deviation 1.
    static Scaling standardising(const MatrixView& values);
    /// To the range from 0 to 1.
    static Scaling toUnitRange(const MatrixView& values);

    Index size() const { return origin.size(); }
    Matrix apply(const MatrixView& values) const;
    Matrix undo(const MatrixView& scaled) const;
    void checkIntact() const;
};

} // namespace plumbline
