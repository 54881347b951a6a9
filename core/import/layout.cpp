#include "core/import/layout.h"

#include "core/project/capacity.h"

#include <map>
#include <set>

namespace plumbline {
namespace {

constexpr int tallestHeader = 20;

/// The header above the readings that start at `row`, from no higher than `ceiling`.
std::optional<TableHeader> headerAbove(const Worksheet& sheet, const TimeAxes& axes, int ceiling, int row) {
    // Empty rows and rows whose dates are broken may come between.
    const auto hasWords = [&](int above) {
        return std::ranges::any_of(sheet.filledColumns(above), [&](int column) {
            const SheetCell cell = sheet.at(above, column);
            return lookOf(cell) == CellLook::Label &&
                   (!axes.uses(column) || isOfCalendar(meaningOf(cell.text)));
        });
    };
    while (row > ceiling && !hasWords(row - 1)) {
        --row;
    }
    return readHeader(sheet, axes, std::max(ceiling, row - tallestHeader), row);
}

/// Notes above a table may hold dates too, so the first few dated rows compete by the headers above them.
std::optional<TableBlock> firstBlock(const Worksheet& sheet, const TimeAxes& axes) {
    std::optional<TableBlock> best;
    int datedRows = 0;
    for (int row = 0, ceiling = 0; row < sheet.rowCount() && datedRows < 5; ++row) {
        if (!axes.isDated(sheet, row)) {
            continue;
        }
        auto header = headerAbove(sheet, axes, ceiling, row);
        if (header && (!best || header->headsDates || header->namedColumns > best->header.namedColumns)) {
            best = {*header, header->rows.back() + 1};
            if (header->headsDates) {
                break;
            }
        }
        ceiling = row + 1;
        ++datedRows;
    }
    return best;
}

/// Whether a row inside the readings heads the dates as the first header did.
bool repeatsDateHeading(const Worksheet& sheet, const TimeAxes& axes, const TableHeader& first, int row) {
    const int column = axes.all().front().date;
    const SheetCell cell = sheet.covering(row, column);
    if (cell.empty()) {
        const std::vector<int> filled = sheet.filledColumns(row);
        return sheet.covering(first.anchorRow, column).empty() &&
               2 * std::ssize(filled) > first.namedColumns && std::ranges::all_of(filled, [&](int other) {
                   return lookOf(sheet.at(row, other)) == CellLook::Label;
               });
    }
    return cell.text == sheet.covering(first.anchorRow, column).text || isOfCalendar(meaningOf(cell.text));
}

void addLaterBlocks(const Worksheet& sheet, const TimeAxes& axes, std::vector<TableBlock>& blocks,
                    const Progress& progress) {
    bool headed = false;
    for (int row = blocks.back().firstRow, ceiling = row; row < sheet.rowCount(); ++row) {
        if (row % 4096 == 0) {
            progress.throwIfCancelled();
        }
        if (!axes.isDated(sheet, row)) {
            headed = headed || repeatsDateHeading(sheet, axes, blocks.front().header, row);
            continue;
        }
        if (const auto header = headed ? headerAbove(sheet, axes, ceiling, row) : std::nullopt;
            header && header->columns != blocks.back().header.columns) {
            blocks.back().endRow = header->rows.front();
            blocks.push_back({*header, header->rows.back() + 1});
        }
        if (blocks.size() > capacity::points) {
            throw tableTooLarge();
        }
        headed = false;
        ceiling = row + 1;
    }
}

/// Decides which columns name the series, from a sample of a block's dated rows.
class KeyFinder {
public:
    KeyFinder(const Worksheet& sheet, const TimeAxes& axes, const TableBlock& block) : m_sheet(sheet) {
        const TimeAxis& axis = axes.all().front();
        for (const int row : sampleRows(block.firstRow, block.endRow)) {
            if (axis.isDated(sheet, row)) {
                m_rows.push_back(row);
                m_identities.emplace_back();
            }
        }
        for (int column = 0; column < sheet.columnCount(); ++column) {
            if (axis.uses(column)) {
                m_identities = extendedBy(column);
            }
        }
    }

    std::vector<int> find(const std::vector<ColumnHead>& heads, const TimeAxes& axes) {
        const auto isValues = [&](const ColumnHead& head) {
            return axes.holdsValues(head.column) &&
                   (head.meaning == Meaning::None || isGeneric(head.meaning));
        };
        const bool namesNeeded =
            std::ranges::any_of(heads, [](const auto& head) { return isGeneric(head.meaning); }) ||
            std::ranges::count_if(heads, isValues) == 1;
        std::vector<int> keys;
        const auto take = [&](int column) {
            keys.push_back(column);
            m_identities = extendedBy(column);
        };
        for (const Meaning meaning : {Meaning::PointName, Meaning::Direction, Meaning::Quantity}) {
            for (const int column : namingColumns(heads, meaning)) {
                // After the first, a column that only describes the points is no part of their names.
                if (keys.empty() ? namesNeeded || tally(column).distinct > 1
                                 : distinctIn(extendedBy(column)) > distinctIn(m_identities)) {
                    take(column);
                }
            }
        }
        // Under any other heading, a column names the series if it tells apart rows that have one date.
        for (const ColumnHead& head : heads) {
            if (4 * distinctIn(m_identities) > 3 * m_rows.size()) {
                break;
            }
            const Tally found = tally(head.column);
            const bool names = head.meaning == Meaning::PointName ||
                               (head.meaning == Meaning::None && 10 * found.words >= 9 * m_rows.size());
            if (names && (2 * found.distinct <= m_rows.size() || (keys.empty() && namesNeeded)) &&
                4 * distinctIn(extendedBy(head.column)) > 5 * distinctIn(m_identities)) {
                take(head.column);
            }
        }
        std::ranges::sort(keys);
        return keys;
    }

private:
    struct Tally {
        std::size_t words = 0;
        std::size_t distinct = 0;
    };

    static std::size_t distinctIn(const std::vector<std::string>& texts) {
        return std::set<std::string_view>(texts.begin(), texts.end()).size();
    }

    Tally tally(int column) const {
        Tally counted;
        std::set<std::string> seen;
        for (const int row : m_rows) {
            if (const SheetCell cell = m_sheet.covering(row, column); !cell.empty()) {
                counted.words += lookOf(cell) == CellLook::Label ? 1 : 0;
                seen.insert(cell.shown());
            }
        }
        counted.distinct = seen.size();
        return counted;
    }

    /// The columns of that meaning that neither are empty nor count rows: words before numbers, the most
    /// varied first.
    std::vector<int> namingColumns(const std::vector<ColumnHead>& heads, Meaning meaning) const {
        std::multimap<std::tuple<bool, bool, std::size_t>, int, std::greater<>> ranked;
        for (const ColumnHead& head : heads) {
            const Tally found = head.meaning == meaning ? tally(head.column) : Tally();
            if (found.distinct > 0 && (found.words > 0 || found.distinct < m_rows.size())) {
                ranked.emplace(std::tuple(found.distinct > 1, found.words > 0, found.distinct), head.column);
            }
        }
        std::vector<int> columns;
        for (const auto& [rank, column] : ranked) {
            columns.push_back(column);
        }
        return columns;
    }

    std::vector<std::string> extendedBy(int column) const {
        std::vector<std::string> identities = m_identities;
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            identities[i] += '\n' + m_sheet.covering(m_rows[i], column).shown();
        }
        return identities;
    }

    const Worksheet& m_sheet;
    std::vector<int> m_rows;
    std::vector<std::string> m_identities; ///< Each row's date and keys so far.
};

} // namespace

std::vector<TableBlock> findBlocks(const Worksheet& sheet, const TimeAxes& axes, std::optional<int> headerRow,
                                   const Progress& progress) {
    std::vector<TableBlock> blocks;
    if (headerRow) {
        if (const auto header = readHeader(sheet, axes, *headerRow, *headerRow + 1)) {
            blocks.push_back({*header, *headerRow + 1});
        }
    } else if (const auto first = firstBlock(sheet, axes)) {
        blocks.push_back(*first);
    }
    if (blocks.empty()) {
        return blocks;
    }
    addLaterBlocks(sheet, axes, blocks, progress);
    blocks.back().endRow = sheet.rowCount();
    for (TableBlock& block : blocks) {
        block.keyColumns = KeyFinder(sheet, axes, block).find(block.header.columns, axes);
    }
    return blocks;
}

} // namespace plumbline
