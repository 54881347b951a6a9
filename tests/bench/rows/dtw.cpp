#include "core/zoning/dtw.h"

#include "tests/bench/row.h"

namespace plumbline {

BenchRow benchRow() {
    const Matrix series = exampleReadings(DamType::Arch, 29);
    return {{{"series", series}}, [series] { return dtwMatrix(series, {}); }};
}

} // namespace plumbline
