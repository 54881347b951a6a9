#pragma once

#include "core/base/calendar.h"
#include "core/base/error.h"
#include "core/project/dialect.h"

#include <deque>
#include <map>
#include <span>

namespace plumbline {

/// One cell. Delimited text holds only Text; workbooks also know numbers, dates and times of day.
struct SheetCell {
    enum class Kind : std::uint8_t { Empty, Text, Number, Date, Time };

    Kind kind = Kind::Empty;
    std::string_view text; ///< UTF-8, trimmed. It lives as long as its sheet.
    double number = 0;     ///< An Instant for a Date, and seconds for a Time.

    bool empty() const { return kind == Kind::Empty; }
    /// As a spreadsheet would show it.
    std::string shown() const;
};

/// Rows and columns count from 0, and include both ends.
struct CellRange {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

struct CellComment {
    int row = 0;
    int column = 0;
    std::string text;
};

/// Such as "C" and "C12".
std::string columnName(int column);
std::string cellName(int row, int column);

/// A sparse grid that takes eight bytes a cell besides its text.
class Worksheet {
public:
    explicit Worksheet(std::string name = {}) : m_name(std::move(name)) {}

    /// Cells must come in reading order. Empty text only marks how far a line of text reached.
    void add(int row, int column, const SheetCell& cell);
    void addText(int row, int column, std::string_view text);
    void reserveText(std::size_t bytes) { m_text.reserve(bytes); }
    void merge(const CellRange& range);

    /// Empty for delimited text.
    const std::string& name() const { return m_name; }
    int rowCount() const { return static_cast<int>(m_rowStarts.size()); }
    int columnCount() const { return m_columnCount; }
    std::size_t cellCount() const { return m_cells.size(); }
    std::size_t textBytes() const { return m_text.size(); }
    /// The number of columns up to the row's last cell.
    int width(int row) const;
    /// The columns of the row's cells that are not empty.
    std::vector<int> filledColumns(int row) const;
    /// Those cells as they are shown, with spaces between them.
    std::string textOfRow(int row) const;

    /// Empty outside the sheet.
    SheetCell at(int row, int column) const;
    /// Brings those cells into the processor's cache. Far-flung cells are reached faster together than in
    /// turn.
    void prefetch(std::span<const int> rows, int column) const;
    /// As at(), but a merged cell shows in every place that it covers.
    SheetCell covering(int row, int column) const;

    /// With rows for columns.
    Worksheet transposed() const;
    /// The cell's name in the file, whether or not the sheet has been transposed since.
    std::string nameOfCell(int row, int column) const;
    bool isTransposed() const { return m_transposed; }
    /// Whether it is a table of a Campbell logger.
    bool isToa5() const { return at(0, 0).text == "TOA5"; }

    std::vector<CellComment> comments;
    bool hidden = false;
    bool datesSince1904 = false;
    /// How the sheet's text was decoded and split; nothing is set for a workbook.
    Dialect dialect;
    /// The text ended in the middle of a line.
    bool unterminated = false;
    /// Zero bytes followed the text, as when a logger has lost power.
    bool padded = false;

private:
    struct Entry {
        std::uint32_t textEnd;
        std::uint16_t column;
        SheetCell::Kind kind;
    };

    std::pair<std::size_t, std::size_t> entriesOf(int row) const;
    SheetCell cellOf(std::size_t entry) const;

    std::string m_name;
    std::string m_text; ///< Every cell's text, or the bytes of its number, end to end.
    std::deque<Entry> m_cells;
    std::vector<std::uint32_t> m_rowStarts;
    std::map<std::pair<int, int>, CellRange> m_merges; ///< By each column covered, and top row.
    int m_columnCount = 0;
    bool m_transposed = false;
};

} // namespace plumbline
