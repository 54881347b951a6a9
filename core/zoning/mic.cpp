#include "core/zoning/mic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

constexpr double gridExponent = 0.6;
constexpr int clumpsPerColumn = 15;

/// Consecutive runs of points, given by where each ends.
using Ends = std::vector<int>;

struct SortedAxis {
    std::vector<int> order;
    Ends ties; ///< The runs of equal values.
};

SortedAxis sortAxis(const VectorView& values) {
    SortedAxis axis{std::vector<int>(values.size())};
    std::iota(axis.order.begin(), axis.order.end(), 0);
    std::ranges::sort(axis.order, {}, [&](int point) { return values[point]; });
    for (int end = 1; end <= values.size(); ++end) {
        if (end == values.size() || values[axis.order[end]] != values[axis.order[end - 1]]) {
            axis.ties.push_back(end);
        }
    }
    return axis;
}

/// Joins runs into at most `count` parts of nearly equal size.
Ends equipartition(const Ends& runs, int count) {
    const int n = runs.back();
    Ends parts;
    double target = static_cast<double>(n) / count;
    int partStart = 0;
    int runStart = 0;
    for (const int runEnd : runs) {
        const int size = runStart - partStart;
        if (size > 0 && std::abs(runEnd - partStart - target) >= std::abs(size - target)) {
            parts.push_back(partStart = runStart);
            target = static_cast<double>(n - partStart) / (count - std::ssize(parts));
        }
        runStart = runEnd;
    }
    parts.push_back(n);
    return parts;
}

/// The row of each point, in the order of x.
std::vector<int> rowsAlong(const SortedAxis& x, const SortedAxis& y, const Ends& rows) {
    std::vector<int> rowOf(y.order.size());
    for (int rank = 0, row = 0; rank < std::ssize(rowOf); ++rank) {
        row += rank == rows[row] ? 1 : 0;
        rowOf[y.order[rank]] = row;
    }
    std::vector<int> along(rowOf.size());
    std::ranges::transform(x.order, along.begin(), [&](int point) { return rowOf[point]; });
    return along;
}

/// The longest runs that lie in one row. Equal values that span several rows are a clump of their own.
Ends clumpsOf(const Ends& ties, const std::vector<int>& rows) {
    constexpr int several = -1;
    Ends clumps;
    int previous = several;
    int start = 0;
    for (const int end : ties) {
        const bool inOneRow =
            std::count(rows.begin() + start, rows.begin() + end, rows[start]) == end - start;
        const int row = inOneRow ? rows[start] : several;
        if (row != several && row == previous) {
            clumps.pop_back();
        }
        clumps.push_back(end);
        previous = row;
        start = end;
    }
    return clumps;
}

/// The number of each row's points (in a column) before each boundary between clumps.
Eigen::ArrayXXi countsBefore(const Ends& clumps, const std::vector<int>& rows, Index rowCount) {
    Eigen::ArrayXXi counts = Eigen::ArrayXXi::Zero(std::ssize(clumps) + 1, rowCount);
    int point = 0;
    for (Index boundary = 1; boundary < counts.rows(); ++boundary) {
        counts.row(boundary) = counts.row(boundary - 1);
        for (; point < clumps[boundary - 1]; ++point) {
            ++counts(boundary, rows[point]);
        }
    }
    return counts;
}

/// n times the least entropy of the rows, given at most 1, 2, … `columns` columns.
Vector leastEntropies(const Eigen::ArrayXXi& counts, Index columns, const Vector& mLogM) {
    const Eigen::ArrayXi totals = counts.rowwise().sum();
    Matrix least = Matrix::Zero(counts.rows(), columns);
    Vector lastColumn(counts.rows());
    for (Index end = 1; end < counts.rows(); ++end) {
        for (Index start = 0; start < end; ++start) {
            lastColumn[start] = mLogM[totals[end] - totals[start]];
        }
        for (const auto& inRow : counts.colwise()) {
            for (Index start = 0; start < end; ++start) {
                lastColumn[start] -= mLogM[inRow[end] - inRow[start]];
            }
        }
        least(end, 0) = lastColumn[0];
        for (Index used = 1; used < columns; ++used) {
            const double split = (least.col(used - 1).head(end) + lastColumn.head(end)).minCoeff();
            least(end, used) = std::min(least(end, used - 1), split);
        }
    }
    return least.bottomRows<1>().transpose();
}

double bestGridScore(const SortedAxis& x, const SortedAxis& y, const Vector& mLogM) {
    const auto n = static_cast<double>(x.order.size());
    const double cells = std::max(std::pow(n, gridExponent), 4.0);
    double best = 0;
    for (int wanted = 2; wanted <= cells / 2; ++wanted) {
        const Ends rowEnds = equipartition(y.ties, wanted);
        const std::vector<int> rows = rowsAlong(x, y, rowEnds);
        const int columns = static_cast<int>(cells / wanted);
        Ends clumps = clumpsOf(x.ties, rows);
        if (std::ssize(clumps) > clumpsPerColumn * columns) {
            clumps = equipartition(clumps, clumpsPerColumn * columns);
        }
        const Index rowCount = std::ssize(rowEnds);
        const Vector entropies = leastEntropies(countsBefore(clumps, rows, rowCount), columns, mLogM);
        for (Index used = 2; used <= columns && rowCount > 1; ++used) {
            best = std::max(best,
                            (entropies[0] - entropies[used - 1]) / (n * std::log(std::min(used, rowCount))));
        }
    }
    return std::min(best, 1.0);
}

} // namespace

double maximalInformation(const VectorView& x, const VectorView& y) {
    if (x.size() < 2) {
        return 0;
    }
    const Vector mLogM =
        Vector::NullaryExpr(x.size() + 1, [](Index m) { return m == 0 ? 0 : m * std::log(m); });
    const SortedAxis first = sortAxis(x);
    const SortedAxis second = sortAxis(y);
    return std::max(bestGridScore(first, second, mLogM), bestGridScore(second, first, mLogM));
}

} // namespace plumbline
