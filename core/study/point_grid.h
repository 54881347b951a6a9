#pragma once

#include "core/base/numbers.h"
#include "core/study/zones.h"

namespace plumbline {

/// A value for each day of the span, interpolated across short gaps; `missing` in long ones and beyond the
/// ends.
Vector bridgedOver(const DailySeries& series, DayRange span);

/// Several points side by side, day by day, over the period that most of them share.
struct PointGrid {
    DayRange period;
    std::vector<std::string> points;
    /// A column for each point. Short gaps are bridged, and long ones are `missing`.
    Matrix values;
    std::vector<Index> whole;   ///< The columns that cover most of the period, which they alone decide.
    std::vector<Index> partial; ///< The others.
    std::vector<Message> notes; ///< The points that were left out, and why.
};

/// Reads nothing outside `range`. Throws Error if no point has readings enough to compare.
PointGrid pointGrid(const Record& record, std::span<const std::string> points, DayRange range);

/// The days to average into one sample, so that warping so many pairs takes a few seconds at most.
Index daysPerSample(Index days, Index pairs);
Message averagingNote(Index days);

/// The columns filled, scaled and averaged over blocks of days. They are also multiplied by the root of the
/// block's length, which keeps DTW distances near those of the daily series.
Matrix readyToWarp(const MatrixView& values, SeriesScale scale, Index block);

} // namespace plumbline
