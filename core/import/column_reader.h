#pragma once

#include "core/import/found_series.h"
#include "core/import/header.h"

#include <span>

namespace plumbline {

/// Turns the cells of a sheet's columns into series.
class ColumnReader {
public:
    /// Each series lists no more than `room` omissions and conflicts.
    ColumnReader(const Worksheet& sheet, std::string source, DecimalMark mark, std::size_t room)
        : m_sheet(sheet), m_source(std::move(source)), m_mark(mark), m_room(room) {}

    /// Reads the rows, which are in order of time. Of two readings at one time the upper is kept.
    FoundSeries read(const ColumnHead& head, std::span<const int> rows, const std::vector<Instant>& rowTimes);

private:
    std::vector<double> valuesOf(int column, std::span<const int> rows) const;
    Shared<std::vector<Instant>> share(std::vector<Instant> times);

    const Worksheet& m_sheet;
    std::string m_source;
    DecimalMark m_mark;
    std::size_t m_room;
    Shared<std::vector<Instant>> m_lastTimes;
};

} // namespace plumbline
