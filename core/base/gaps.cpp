#include "core/base/gaps.h"

#include <cmath>

namespace plumbline {

Matrix withGapsFilled(Matrix values) {
    for (auto column : values.colwise()) {
        Index last = -1;
        for (Index row = 0; row < column.size(); ++row) {
            if (std::isnan(column[row])) {
                continue;
            }
            const double from = column[last < 0 ? row : last];
            for (Index gap = last + 1; gap < row; ++gap) {
                column[gap] = std::lerp(from, column[row], static_cast<double>(gap - last) / (row - last));
            }
            last = row;
        }
        column.tail(column.size() - last - 1).setConstant(last < 0 ? 0 : column[last]);
    }
    return values;
}

} // namespace plumbline
