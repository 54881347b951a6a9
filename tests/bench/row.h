#pragma once

#include "core/base/numbers.h"
#include "core/record/record.h"

#include <functional>
#include <map>

namespace plumbline {

/// Our side of one row of the benchmark. compare.py describes the peer's side.
struct BenchRow {
    std::map<std::string, Matrix> inputs; ///< The peer's prepare() gets each under its name.
    std::function<Matrix()> work;         ///< Timed on one thread, several times over.
};

/// Each file in rows/ defines this.
BenchRow benchRow();

/// The daily readings of an example's first points, each less its mean.
Matrix exampleReadings(DamType type, Index points);

/// The matrices, one to the right of another.
Matrix sideBySide(const std::vector<Matrix>& matrices);

} // namespace plumbline
