#include "core/models/regression.h"

#include "core/models/scaling.h"

#include <Eigen/QR>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// The upper triangle R of the standardised columns with the centred readings beside them. Every
/// least-squares fit on some of those columns can be made on R instead, with no loss of accuracy to raw
/// powers of the depth.
Matrix triangleOf(const Matrix& scaled, const VectorView& readings) {
    Matrix all(scaled.rows(), scaled.cols() + 1);
    all << scaled, readings.array() - readings.mean();
    const Eigen::HouseholderQR<Eigen::Ref<Matrix>> factorised(all);
    return all.topRows(std::min(all.rows(), all.cols())).triangularView<Eigen::Upper>();
}

/// What is left of every column of the triangle once the chosen ones have explained what they can.
Matrix leftOverBy(const Matrix& triangle, const std::vector<Index>& chosen) {
    Matrix left = triangle;
    for (const Index column : chosen) {
        const Vector direction = left.col(column).normalized();
        left -= direction * (direction.transpose() * left);
    }
    return left;
}

/// The F of adding that column to a fit that leaves these remainders and degrees of freedom.
double partialF(const Matrix& left, Index column, Index readings, Index freedom) {
    constexpr double leastOwnShare = 1e-14; // Below this a column only repeats others.
    const auto residuals = left.rightCols<1>();
    const double own = left.col(column).squaredNorm();
    if (freedom < 1 || own <= leastOwnShare * static_cast<double>(readings)) {
        return 0;
    }
    const double gain = std::pow(left.col(column).dot(residuals), 2) / own;
    return gain > 0 ? gain * static_cast<double>(freedom) / std::max(0.0, residuals.squaredNorm() - gain) : 0;
}

} // namespace

double Regression::understatement() const {
    return autocorrelation > 0 ? std::sqrt((1 + autocorrelation) / (1 - autocorrelation)) : 1;
}

Regression regress(const MatrixView& columns, const VectorView& readings) {
    const Index n = readings.size();
    const Index m = columns.cols();
    const Scaling scaling = Scaling::standardising(columns);
    const Matrix scaled = scaling.apply(columns);
    const Matrix triangle = triangleOf(scaled, readings);
    const Matrix inverse =
        triangle.topLeftCorner(m, m).triangularView<Eigen::Upper>().solve(Matrix::Identity(m, m));
    const Vector weights = inverse * triangle.col(m).head(m);
    const Vector residuals = readings.array() - readings.mean() - (scaled * weights).array();

    const double unexplained = residuals.squaredNorm();
    const double explained = triangle.col(m).head(m).squaredNorm();
    Regression fit{Vector(m + 1), Vector(m + 1), n};
    fit.s = std::sqrt(unexplained / static_cast<double>(n - m - 1));
    fit.r = std::sqrt(explained / (explained + unexplained));
    fit.f = explained / static_cast<double>(m) / (fit.s * fit.s);
    fit.autocorrelation = residuals.head(n - 1).dot(residuals.tail(n - 1)) / unexplained;

    const Vector zero = scaling.apply(Matrix::Zero(1, m)).transpose();
    fit.coefficients << readings.mean() + zero.dot(weights), weights.cwiseQuotient(scaling.unit);
    fit.standardErrors << std::sqrt((1.0 / static_cast<double>(n)) +
                                    (inverse.transpose() * zero).squaredNorm()),
        inverse.rowwise().norm().cwiseQuotient(scaling.unit);
    fit.standardErrors *= fit.s;
    return fit;
}

std::vector<Index> stepwiseColumns(const MatrixView& columns, const VectorView& readings,
                                   StepwiseLevels levels) {
    const Index n = readings.size();
    const Matrix triangle = triangleOf(Scaling::standardising(columns).apply(columns), readings);
    std::vector<Index> chosen;
    const auto fOfMember = [&](Index column) {
        std::vector<Index> others = chosen;
        std::erase(others, column);
        return partialF(leftOverBy(triangle, others), column, n, n - std::ssize(chosen) - 1);
    };
    // Each step lowers a penalised error, so none can repeat; the bound is against rounding.
    for (Index step = 0; step < 10 * columns.cols(); ++step) {
        if (const auto weakest = std::ranges::min_element(chosen, {}, fOfMember);
            weakest != chosen.end() && fOfMember(*weakest) < levels.toRemove) {
            chosen.erase(weakest);
            continue;
        }
        const Matrix left = leftOverBy(triangle, chosen);
        const Vector strengths = Vector::NullaryExpr(columns.cols(), [&](Index column) {
            return partialF(left, column, n, n - std::ssize(chosen) - 2);
        });
        Index strongest = 0;
        if (strengths.maxCoeff(&strongest) <= levels.toEnter) {
            break;
        }
        chosen.push_back(strongest);
    }
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace plumbline
