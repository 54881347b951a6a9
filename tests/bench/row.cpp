#include "tests/bench/row.h"

#include "core/study/examples.h"
#include "core/study/point_grid.h"

namespace plumbline {

Matrix exampleReadings(DamType type, Index points) {
    const Record record = exampleRecord(type);
    return readyToWarp(pointGrid(record, record.pointNames(), {}).values.leftCols(points),
                       SeriesScale::Centre, 1);
}

Matrix sideBySide(const std::vector<Matrix>& matrices) {
    const Index width = matrices.front().cols();
    Matrix joined(matrices.front().rows(), width * std::ssize(matrices));
    for (Index i = 0; i < std::ssize(matrices); ++i) {
        joined.middleCols(i * width, width) = matrices[i];
    }
    return joined;
}

} // namespace plumbline
