#include "core/watch/standard_scatter.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <numbers>

namespace plumbline {

double standardScatter(std::span<const Day> days, const VectorView& readings, const VectorView& levels) {
    constexpr Index terms = 11;
    const std::vector<Index> rows = completeRows(levels);
    if (std::ssize(rows) <= terms) {
        return 0;
    }
    const Eigen::ArrayXd level = levels(rows);
    const Eigen::ArrayXd depth =
        (level - level.mean()) / std::max(level.maxCoeff() - level.minCoeff(), 1e-9) * 2;
    const Eigen::ArrayXd years =
        (Eigen::Map<const Eigen::ArrayXi>(days.data(), std::ssize(days))(rows) - days.front() + 1)
            .cast<double>() /
        daysPerYear;
    const Eigen::ArrayXd season = 2 * std::numbers::pi * years;
    Matrix factors(level.size(), terms);
    factors << Vector::Ones(level.size()), depth, depth.square(), depth.cube(), depth.square().square(),
        season.sin(), season.cos(), (2 * season).sin(), (2 * season).cos(), years / years.maxCoeff(),
        years.log();
    const Vector centred = readings(rows).array() - readings(rows).mean();
    const Matrix gram = factors.transpose() * factors + 1e-9 * Matrix::Identity(terms, terms);
    return rootMeanSquare(centred - factors * gram.ldlt().solve(factors.transpose() * centred));
}

} // namespace plumbline
