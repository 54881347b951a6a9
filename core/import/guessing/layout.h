#pragma once

#include "core/import/guessing/census.h"
#include "core/import/guessing/titles.h"

namespace plumbline {

/// Tells a sheet's rows of readings from those that head them, before its columns have their uses.
class Layout {
public:
    /// `datesOnce` is as in an earlier file's mapping.
    Layout(const Worksheet& sheet, DateFormat format, bool datesOnce = false);

    const DateFormat& format() const { return m_format; }
    /// Whether the row seems to hold a date where most rows of readings hold theirs, or to share the one
    /// above.
    bool isDated(int row) const;
    /// Whether a date stands only beside the first of the names that were read then.
    bool writesDatesOnce() const { return m_shared.has_value(); }
    /// What stands at the row's side, above the dates.
    std::string titleOf(int row) const;
    /// Whether dates stand above the readings, as they do if the table is read the wrong way round.
    bool hasRowOfDates() const;

    /// The rows that head the first table; none if no row names its columns.
    std::vector<RowMapping> firstHeader() const;

    /// Those rows, and the ones that head the tables further down.
    Headers allHeaders(const std::vector<RowMapping>& first, const NoteUses& known) const;

private:
    struct Row;
    struct Header;
    /// Where rows take the date above them.
    struct SharedDates {
        int firstRow = 0;
        int nameColumn = 0;
    };

    void findColumns();
    void findSharedDates(bool expected);
    bool hasOwnDate(int row) const;
    bool isNameWithoutDate(int row, int column) const;
    bool holdsNumber(int row) const;
    Row describe(int row) const;
    std::optional<Header> headerIn(int first, int end) const;
    static std::optional<RowUse> useOf(const Row& row, const Row& anchor, bool adjoins);
    /// Whether a row among the readings gives units, or is a code where the first header was no more than
    /// that.
    bool mayHeadAlone(int row, const std::vector<RowMapping>& first) const;
    /// From that row on; the count of rows if there is none.
    int nextDatedRow(int row) const;

    const Worksheet& m_sheet;
    DateFormat m_format;
    bool m_numericDates = false; ///< No column holds plain dates, so numbers such as 2021 or 44256 count.
    std::vector<int> m_dateColumns;
    std::vector<int> m_valueColumns;
    std::optional<SharedDates> m_shared;
};

} // namespace plumbline
