#include "core/import/sheets/sheet.h"

#include "core/base/plain_text.h"
#include "core/project/capacity.h"

#include <fmt/format.h>

#include <cstring>
#include <ranges>

namespace plumbline {

std::string SheetCell::shown() const {
    const auto seconds = [this] { return static_cast<Instant>(number); };
    switch (kind) {
    case Kind::Number:
        return fmt::format("{:.15g}", number);
    case Kind::Date:
        return isoDateTime(seconds());
    case Kind::Time:
        return fmt::format("{:02}:{:02}:{:02}", seconds() / 3600, seconds() / 60 % 60, seconds() % 60);
    default:
        return std::string(text);
    }
}

std::string columnName(int column) {
    std::string name;
    for (int rest = column; rest >= 0; rest = (rest / 26) - 1) {
        name.insert(name.begin(), static_cast<char>('A' + (rest % 26)));
    }
    return name;
}

std::string cellName(int row, int column) {
    return columnName(column) + std::to_string(row + 1);
}

void Worksheet::add(int row, int column, const SheetCell& cell) {
    if (row < 0 || column < 0 || row + 1 < rowCount() ||
        (row + 1 == rowCount() && std::cmp_less_equal(column, m_cells.back().column))) {
        throw Error(Message::tr("Its cells are out of order. Open it in a spreadsheet and save it again."));
    }
    if (std::cmp_greater_equal(row, capacity::rows) || column >= capacity::columns ||
        m_cells.size() >= capacity::cells || m_text.size() > capacity::bytes) {
        throw tableTooLarge();
    }
    while (rowCount() <= row) {
        m_rowStarts.push_back(static_cast<std::uint32_t>(m_cells.size()));
    }
    if (cell.kind == SheetCell::Kind::Text) {
        m_text += cell.text;
    } else if (!cell.empty()) {
        m_text.append(reinterpret_cast<const char*>(&cell.number), sizeof cell.number);
    }
    m_cells.push_back(
        {static_cast<std::uint32_t>(m_text.size()), static_cast<std::uint16_t>(column), cell.kind});
    m_columnCount = std::max(m_columnCount, column + 1);
}

void Worksheet::addText(int row, int column, std::string_view text) {
    text = trimmed(text);
    add(row, column, {text.empty() ? SheetCell::Kind::Empty : SheetCell::Kind::Text, text});
}

void Worksheet::merge(const CellRange& range) {
    for (int column = range.left; column <= std::min(range.right, m_columnCount - 1); ++column) {
        if (m_merges.size() >= capacity::readings / 10) {
            throw tableTooLarge();
        }
        if (!m_merges.emplace(std::pair(column, range.top), range).second) {
            return;
        }
    }
}

std::pair<std::size_t, std::size_t> Worksheet::entriesOf(int row) const {
    if (row < 0 || row >= rowCount()) {
        return {};
    }
    return {m_rowStarts[row], row + 1 < rowCount() ? m_rowStarts[row + 1] : m_cells.size()};
}

int Worksheet::width(int row) const {
    const auto [first, end] = entriesOf(row);
    return first == end ? 0 : m_cells[end - 1].column + 1;
}

std::vector<int> Worksheet::filledColumns(int row) const {
    std::vector<int> columns;
    for (auto [entry, end] = entriesOf(row); entry < end; ++entry) {
        if (m_cells[entry].kind != SheetCell::Kind::Empty) {
            columns.push_back(m_cells[entry].column);
        }
    }
    return columns;
}

std::string Worksheet::textOfRow(int row) const {
    std::string text;
    for (const int column : filledColumns(row)) {
        text += (text.empty() ? "" : " ") + at(row, column).shown();
    }
    return text;
}

SheetCell Worksheet::cellOf(std::size_t entry) const {
    const Entry& stored = m_cells[entry];
    const std::size_t start = entry == 0 ? 0 : m_cells[entry - 1].textEnd;
    SheetCell cell{stored.kind};
    if (cell.kind == SheetCell::Kind::Text) {
        cell.text = {m_text.data() + start, stored.textEnd - start};
    } else if (!cell.empty()) {
        std::memcpy(&cell.number, m_text.data() + start, sizeof cell.number);
    }
    return cell;
}

SheetCell Worksheet::at(int row, int column) const {
    const auto [first, end] = entriesOf(row);
    if (const std::size_t ifFull = first + column;
        column >= 0 && ifFull < end && std::cmp_equal(m_cells[ifFull].column, column)) {
        return cellOf(ifFull);
    }
    const auto entries = std::views::iota(first, end);
    const auto found = std::ranges::lower_bound(
        entries, column, {}, [this](std::size_t entry) -> int { return m_cells[entry].column; });
    return found != entries.end() && std::cmp_equal(m_cells[*found].column, column) ? cellOf(*found)
                                                                                    : SheetCell{};
}

void Worksheet::prefetch(std::span<const int> rows, int column) const {
    const auto entryIn = [&](int row) -> const Entry& {
        return m_cells[std::min(m_rowStarts[row] + static_cast<std::size_t>(column), m_cells.size() - 1)];
    };
    for (const int row : rows) {
        __builtin_prefetch(&entryIn(row));
    }
    for (const int row : rows) {
        __builtin_prefetch(m_text.data() + entryIn(row).textEnd);
    }
}

SheetCell Worksheet::covering(int row, int column) const {
    if (const auto after = m_merges.upper_bound({column, row}); after != m_merges.begin()) {
        const auto& [key, range] = *std::prev(after);
        if (key.first == column && row <= range.bottom && at(row, column).empty()) {
            return at(range.top, range.left);
        }
    }
    return at(row, column);
}

Worksheet Worksheet::transposed() const {
    if (rowCount() > capacity::columns) {
        throw tableTooLarge();
    }
    std::vector<std::vector<int>> rowsOf(m_columnCount);
    for (int row = 0; row < rowCount(); ++row) {
        for (const int column : filledColumns(row)) {
            rowsOf[column].push_back(row);
        }
    }
    Worksheet turned(m_name);
    for (int across = 0; across < m_columnCount; ++across) {
        for (const int down : rowsOf[across]) {
            turned.add(across, down, at(down, across));
        }
    }
    for (const auto& [key, range] : m_merges) {
        turned.merge({range.left, range.top, range.right, range.bottom});
    }
    for (const CellComment& comment : comments) {
        turned.comments.push_back({comment.column, comment.row, comment.text});
    }
    turned.datesSince1904 = datesSince1904;
    turned.dialect = dialect;
    turned.m_transposed = !m_transposed;
    return turned;
}

std::string Worksheet::nameOfCell(int row, int column) const {
    if (m_transposed) {
        std::swap(row, column);
    }
    return cellName(row, column);
}

} // namespace plumbline
