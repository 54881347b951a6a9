#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

double rootMeanSquare(const VectorView& values) {
    return values.size() == 0 ? missing : std::sqrt(values.array().square().mean());
}

double standardDeviation(const VectorView& values) {
    return values.size() == 0 ? missing : std::sqrt((values.array() - values.mean()).square().mean());
}

double correlation(const VectorView& x, const VectorView& y) {
    if (x.size() < 2 || x.minCoeff() == x.maxCoeff() || y.minCoeff() == y.maxCoeff()) {
        return missing;
    }
    const double covariance = ((x.array() - x.mean()) * (y.array() - y.mean())).mean();
    return std::clamp(covariance / (standardDeviation(x) * standardDeviation(y)), -1.0, 1.0);
}

double quantile(const VectorView& values, double probability) {
    if (values.size() == 0) {
        return missing;
    }
    std::vector<double> order = toStdVector(values);
    const double position = probability * static_cast<double>(order.size() - 1);
    const auto below = order.begin() + static_cast<Index>(position);
    std::ranges::nth_element(order, below);
    const double above = below + 1 == order.end() ? *below : *std::min_element(below + 1, order.end());
    return std::lerp(*below, above, position - std::floor(position));
}

double median(const VectorView& values) {
    return quantile(values, 0.5);
}

std::vector<Index> completeRows(const MatrixView& values) {
    std::vector<Index> rows;
    for (Index row = 0; row < values.rows(); ++row) {
        if (!values.row(row).hasNaN()) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace plumbline
