#pragma once

#include "core/import/found_series.h"
#include "core/import/reading/header.h"

namespace plumbline {

/// Turns the cells of a sheet's columns into series.
class ColumnReader {
public:
    /// Each series lists no more than `room` omissions and conflicts.
    ColumnReader(const Worksheet& sheet, const Shared<SheetPlace>& place, const Mapping& mapping,
                 std::size_t room);

    /// Reads the rows, which are in order of time. Of two readings at one time the upper is kept.
    FoundSeries read(const ColumnHead& head, int column, std::span<const int> rows,
                     const std::vector<Instant>& rowTimes);

private:
    /// The cell's reading, or why it holds none.
    std::variant<double, OmissionReason> valueOf(const SheetCell& cell) const;

    const Worksheet& m_sheet;
    Shared<SheetPlace> m_place;
    DecimalMark m_mark;
    std::vector<std::string> m_missingWords;
    std::vector<double> m_missingNumbers;
    std::size_t m_room;
    Origin m_last; ///< Columns that were read on the same rows share its lists.
};

} // namespace plumbline
