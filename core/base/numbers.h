#pragma once

#include <Eigen/Core>

#include <limits>
#include <span>
#include <vector>

namespace plumbline {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
/// Rows are days or readings; columns are points, channels or factors.
using Matrix = Eigen::MatrixXd;
using VectorView = Eigen::Ref<const Vector>;
using MatrixView = Eigen::Ref<const Matrix>;

/// Marks a gap. Test for it with std::isnan().
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

inline Eigen::Map<const Vector> asVector(std::span<const double> values) {
    return {values.data(), std::ssize(values)};
}

inline std::vector<double> toStdVector(const VectorView& values) {
    return {values.begin(), values.end()};
}

double rootMeanSquare(const VectorView& values);
/// With n in the denominator.
double standardDeviation(const VectorView& values);
/// Pearson's r; missing if either side is constant.
double correlation(const VectorView& x, const VectorView& y);
/// Interpolates linearly between order statistics; missing if there are no values.
double quantile(const VectorView& values, double probability);
double median(const VectorView& values);
/// The rows that hold no gap.
std::vector<Index> completeRows(const MatrixView& values);

} // namespace plumbline
