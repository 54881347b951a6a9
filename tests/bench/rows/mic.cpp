#include "core/zoning/mic.h"

#include "tests/bench/row.h"

namespace plumbline {

BenchRow benchRow() {
    const Matrix series = exampleReadings(DamType::Gravity, 13);
    const auto work = [series] {
        Matrix matrix = Matrix::Zero(series.cols(), series.cols());
        for (Index j = 0; j < series.cols(); ++j) {
            for (Index i = 0; i < j; ++i) {
                matrix(i, j) = maximalInformation(series.col(i), series.col(j));
            }
        }
        return matrix;
    };
    return {{{"series", series}}, work};
}

} // namespace plumbline
