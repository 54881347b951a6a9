#include "core/import/reading/row_groups.h"

#include "core/import/notation/headings.h"
#include "core/import/reading/time_axis.h"
#include "core/project/capacity.h"
#include "core/record/record.h"

#include <ranges>
#include <unordered_map>

namespace plumbline {
namespace {

class RowGrouper {
public:
    RowGrouper(const Worksheet& sheet, const Mapping& mapping, const TableBlock& block,
               const std::vector<Instant>& times)
        : m_sheet(sheet),
          m_block(block),
          m_times(times),
          m_nameColumns(mapping.columnsOf(ColumnUse::Name)),
          m_ragged(mapping.ragged) {
        for (const int column : mapping.columnsOf(ColumnUse::Unit)) {
            m_unitColumn = column;
        }
        for (const int row : block.header | std::views::transform(&RowMapping::row)) {
            const std::vector<int> filled = sheet.filledColumns(row);
            m_namedWidth = std::max(m_namedWidth, filled.empty() ? 0 : filled.back() + 1);
            m_fullWidth = std::max(m_fullWidth, sheet.width(row));
        }
    }

    std::vector<RowGroup> groups(const std::function<void(int, OmissionReason)>& reject,
                                 const Progress& progress) {
        for (int row = m_block.firstRow(); row < m_block.endRow; ++row) {
            progress.throwIfCancelled();
            const std::string name = nameIn(row); // Even a row that cannot be used ends the name above it.
            if (const auto fault = m_times[row] <= futureTime ? std::nullopt : place(row, name)) {
                reject(row, *fault);
            }
        }
        for (RowGroup& group : m_groups) {
            const auto timeOf = [this](int row) { return m_times[row]; };
            if (!std::ranges::is_sorted(group.rows, {}, timeOf)) {
                std::ranges::stable_sort(group.rows, {}, timeOf);
            }
            group.rows.shrink_to_fit();
        }
        return std::move(m_groups);
    }

private:
    /// In text, a line with too few or too many separators may have its values under the wrong headings.
    std::optional<OmissionReason> faultOfLine(int row) const {
        if (!m_sheet.dialect.separator || m_sheet.isTransposed()) {
            return std::nullopt;
        }
        const int width = m_sheet.width(row);
        if (width > m_fullWidth && m_sheet.filledColumns(row).back() >= m_fullWidth) {
            return OmissionReason::TooManyCells;
        }
        const bool cutOff = m_sheet.unterminated && row + 1 == m_sheet.rowCount();
        if (cutOff && (m_sheet.isToa5() || m_sheet.padded)) { // A logger ends every line that it finishes.
            return OmissionReason::Incomplete;
        }
        // Some programs drop the separators after the last value, but then in many lines together.
        const bool habit = !cutOff && m_sheet.dialect.separator != Separator::Space &&
                           (m_ragged || m_sheet.width(row - 1) == width || m_sheet.width(row + 1) == width);
        return width < m_namedWidth && !habit ? std::optional(OmissionReason::Incomplete) : std::nullopt;
    }

    /// Takes the rows from the top down, since the first part of a name may go on from the row above.
    std::string nameIn(int row) {
        std::string name;
        for (const int column : m_nameColumns) {
            std::string part = m_sheet.covering(row, column).shown();
            if (column == m_nameColumns.front()) {
                const bool goesOn = part.empty() ? writesNamesOnce() : isDittoMark(part);
                part = m_nameAbove = goesOn ? m_nameAbove : part;
            }
            name.append(name.empty() || part.empty() ? 0 : 1, ' ').append(part);
        }
        return name;
    }

    bool writesNamesOnce() {
        if (!m_writesNamesOnce) {
            std::size_t rows = 0;
            std::size_t nameless = 0;
            for (int row = m_block.firstRow(); row < m_block.endRow; ++row) {
                if (m_times[row] > futureTime) {
                    ++rows;
                    nameless += m_sheet.covering(row, m_nameColumns.front()).empty() ? 1 : 0;
                }
            }
            m_writesNamesOnce = areWrittenOnce(nameless, rows);
        }
        return *m_writesNamesOnce;
    }

    /// Puts the row into its group, or says why not.
    std::optional<OmissionReason> place(int row, const std::string& name) {
        if (const auto fault = faultOfLine(row)) {
            return fault;
        }
        if (name.empty() && !m_nameColumns.empty()) {
            return OmissionReason::NoPointName;
        }
        RowGroup& group = groupNamed(name);
        if (const SheetCell unit = m_unitColumn < 0 ? SheetCell{} : m_sheet.covering(row, m_unitColumn);
            !unit.empty()) {
            if (group.unit.empty()) {
                group.unit = unit.shown();
            } else if (unit.text != group.unit && usualSpelling(unit.text) != usualSpelling(group.unit)) {
                return OmissionReason::OtherUnit;
            }
        }
        group.rows.push_back(row);
        return std::nullopt;
    }

    RowGroup& groupNamed(const std::string& name) {
        auto known = m_bySpelling.find(name);
        if (known == m_bySpelling.end()) {
            const auto [byKey, isNew] = m_byKey.emplace(nameKey(name), m_groups.size());
            if (isNew) {
                m_groups.push_back({name});
            }
            if (m_groups.size() > 2 * capacity::points) {
                throw tooManyPoints();
            }
            known = m_bySpelling.emplace(name, byKey->second).first;
        }
        return m_groups[known->second];
    }

    const Worksheet& m_sheet;
    const TableBlock& m_block;
    const std::vector<Instant>& m_times;
    std::vector<int> m_nameColumns;
    bool m_ragged;
    int m_unitColumn = -1;
    int m_namedWidth = 0;
    int m_fullWidth = 0;
    std::string m_nameAbove;
    std::optional<bool> m_writesNamesOnce;
    std::vector<RowGroup> m_groups;
    std::unordered_map<std::string, std::size_t> m_bySpelling;
    std::unordered_map<std::string, std::size_t> m_byKey;
};

} // namespace

std::vector<RowGroup> groupRows(const Worksheet& sheet, const Mapping& mapping, const TableBlock& block,
                                const std::vector<Instant>& rowTimes,
                                const std::function<void(int, OmissionReason)>& reject,
                                const Progress& progress) {
    return RowGrouper(sheet, mapping, block, rowTimes).groups(reject, progress);
}

} // namespace plumbline
