#include "core/study/point_grid.h"

#include "core/base/gaps.h"
#include "core/factors/timeline.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr std::size_t fewestComparedDays = 10;
constexpr double wholeCoverage = 0.8;

/// The busy days are those on which at least half as many points are known as on the best day. A point is
/// whole if it shares most of the busy days of the point that has the most.
void splitByCoverage(PointGrid& grid) {
    const Matrix known = grid.values.array().isFinite().cast<double>();
    const Eigen::ArrayXd counts = known.rowwise().sum();
    const Vector busy = (2 * counts >= counts.maxCoeff()).cast<double>();
    Index fullest = 0;
    (known.transpose() * busy).maxCoeff(&fullest);
    const Vector shared = known.transpose() * busy.cwiseProduct(known.col(fullest));
    for (Index column = 0; column < shared.size(); ++column) {
        (shared[column] >= wholeCoverage * shared[fullest] ? grid.whole : grid.partial).push_back(column);
    }
}

} // namespace

Vector bridgedOver(const DailySeries& series, DayRange span) {
    GapRule rule = GapRule::forInterval(series.usualInterval());
    rule.longestHold = 0;
    return Timeline(series.days, series.values, rule).values(span);
}

PointGrid pointGrid(const Record& record, std::span<const std::string> points, DayRange range) {
    PointGrid grid;
    std::vector<DailySeries> series;
    DayRange span{latestDay, earliestDay};
    for (const std::string& name : points) {
        DailySeries daily = record.point(name).daily().within(range);
        if (daily.size() < fewestComparedDays) {
            grid.notes.push_back(Message::tr("%1 is left out: it was read on %2 days, and %3 are needed.")
                                     .arg(name)
                                     .arg(daily.size())
                                     .arg(fewestComparedDays));
        } else if (std::ranges::min(daily.values) == std::ranges::max(daily.values)) {
            grid.notes.push_back(
                Message::tr("%1 is left out: its readings never change. Check the instrument.").arg(name));
        } else {
            span = {std::min(span.first, daily.days.front()), std::max(span.last, daily.days.back())};
            grid.points.push_back(name);
            series.push_back(std::move(daily));
        }
    }
    if (series.empty()) {
        throw Error(
            Message::tr("No point has readings that change and were taken on at least %1 days of this "
                        "period. Import more readings, or choose a longer period.")
                .arg(fewestComparedDays));
    }

    grid.values.resize(span.length(), std::ssize(series));
    for (Index column = 0; column < grid.values.cols(); ++column) {
        grid.values.col(column) = bridgedOver(series[column], span);
    }
    splitByCoverage(grid);
    grid.period = span;
    for (const Index column : grid.whole) {
        grid.period = {std::max(grid.period.first, series[column].days.front()),
                       std::min(grid.period.last, series[column].days.back())};
    }
    grid.values = grid.values.middleRows(grid.period.first - span.first, grid.period.length()).eval();
    return grid;
}

Index daysPerSample(Index days, Index pairs) {
    constexpr double affordableCells = 4e10;
    constexpr double longestSeries = 16'000; // One batch of pairs cannot be cancelled.
    const double samples = std::min(longestSeries, std::sqrt(affordableCells / std::max<Index>(pairs, 1)));
    return static_cast<Index>(std::ceil(days / samples));
}

Message averagingNote(Index days) {
    return Message::tr("The record is large, so means over %1 days were compared.").arg(days);
}

Matrix readyToWarp(const MatrixView& values, SeriesScale scale, Index block) {
    Matrix daily = withGapsFilled(values);
    for (auto column : daily.colwise()) {
        if (scale != SeriesScale::None) {
            column.array() -= column.mean();
        }
        if (const double spread = rootMeanSquare(column); scale == SeriesScale::Z && spread > 0) {
            column /= spread;
        }
    }
    Matrix means((daily.rows() + block - 1) / block, daily.cols());
    for (Index row = 0; row < means.rows(); ++row) {
        const Index first = row * block;
        means.row(row) = daily.middleRows(first, std::min(block, daily.rows() - first)).colwise().mean();
    }
    return means * std::sqrt(block);
}

} // namespace plumbline
