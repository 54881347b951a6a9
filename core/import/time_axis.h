#pragma once

#include "core/import/census.h"

namespace plumbline {

/// The columns that together say when a row was read. A column that is absent is -1.
struct TimeAxis {
    int date = -1;        ///< Or the year, where the month has a column of its own.
    bool numeric = false; ///< Whether a number in that column stands for a date.
    int month = -1;
    int day = -1;
    int clock = -1;
    std::array<int, 3> hourMinuteSecond{-1, -1, -1};

    bool uses(int column) const;
    /// Whether the row seems to have a date.
    bool isDated(const Worksheet& sheet, int row) const;
    /// The row's date where it is not written as text.
    std::optional<Instant> unwrittenDate(const Worksheet& sheet, int row) const;
    /// Seconds since midnight from the columns of the time of day: 0 if they are empty, nothing if invalid.
    std::optional<int> timeOfDay(const Worksheet& sheet, int row) const;
};

/// A sheet's time axes from left to right. There are several where tables stand side by side.
class TimeAxes {
public:
    explicit TimeAxes(const Worksheet& sheet);

    const std::vector<TimeAxis>& all() const { return m_axes; }
    /// The index of the axis that dates a column's readings.
    std::size_t indexFor(int column) const;
    bool uses(int column) const;
    bool isDated(const Worksheet& sheet, int row) const;
    /// Whether the column belongs to no axis and holds numbers.
    bool holdsValues(int column) const { return m_holdsValues[column]; }

private:
    void findDateColumns(const std::vector<ColumnCensus>& census);
    void findDateParts(const std::vector<ColumnCensus>& census);
    void attachTimesOfDay(const std::vector<ColumnCensus>& census);

    std::vector<TimeAxis> m_axes;
    std::vector<bool> m_holdsValues;
    bool m_datesFollowValues = false;
};

} // namespace plumbline
