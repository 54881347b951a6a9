#include "core/import/sheet_import.h"

#include "core/base/plain_text.h"
#include "core/import/column_reader.h"
#include "core/import/conventions.h"
#include "core/import/row_groups.h"
#include "core/project/capacity.h"
#include "core/record/record.h"

#include <map>

namespace plumbline {
namespace {

bool isSharedByAllPoints(const ColumnHead& head) {
    return isAnyOf(head.meaning, {Meaning::Level, Meaning::Air, Meaning::Tailwater});
}

/// Whether a column beside the points' names holds their readings.
bool holdsPointValues(const ColumnHead& head) {
    return head.meaning == Meaning::None || isGeneric(head.meaning);
}

/// The head of one column's readings for one name.
ColumnHead headFor(ColumnHead head, const RowGroup& group, bool onlyValues) {
    if (!group.name.empty()) {
        const NameAndUnit named = splitHeading(group.name);
        const bool nameSuffices =
            head.meaning == Meaning::Value || (onlyValues && head.meaning != Meaning::Axis);
        head.name = nameSuffices ? named.name : named.name + ' ' + head.name;
        head.kind = kindMentioned(head.heading + ' ' + group.name);
        head.heading = nameSuffices ? group.name : head.name;
        head.meaning = meaningOf(head.name);
        head.unit = head.unit.empty() ? named.unit : head.unit;
    }
    head.unit = head.unit.empty() ? unitNamed(group.unit) : head.unit;
    return head;
}

class SheetImporter {
public:
    SheetImporter(const Worksheet& sheet, const SheetOptions& options)
        : m_sheet(sheet),
          m_options(options),
          m_axes(sheet),
          m_conventions(sheet, options.given, options.remembered, m_result.findings),
          m_log(sheet, options.source, m_result.findings.omissions),
          m_claimed(sheet.comments.size()) {}

    SheetImport run(const Progress& progress) {
        m_result.hasDates = !m_axes.all().empty();
        const auto blocks = m_result.hasDates ? findBlocks(m_sheet, m_axes, m_options.headerRow, progress)
                                              : std::vector<TableBlock>();
        if (blocks.empty()) {
            return std::move(m_result);
        }
        if (m_axes.all().size() * m_sheet.rowCount() > capacity::cells) {
            throw tableTooLarge();
        }
        progress.advance(0.1);
        for (const TimeAxis& axis : m_axes.all()) {
            m_times.push_back(m_conventions.rowTimes(axis, blocks.front().firstRow, progress));
        }
        m_mark = m_conventions.decimalMark(m_axes, blocks, progress);
        progress.advance(0.5);
        reportUndatedRows(blocks);
        for (const TableBlock& block : blocks) {
            for (std::size_t axis = 0; axis < m_times.size(); ++axis) {
                readBlock(block, axis, progress);
            }
        }
        for (std::size_t index = 0; index < m_claimed.size(); ++index) {
            if (!m_claimed[index]) {
                m_result.findings.comments.push_back(claimComment(index));
            }
        }
        if (m_times.size() > 1) {
            m_result.findings.note(
                Message::tr("%1 has several columns of dates. Each dates the columns beside it.")
                    .arg(m_options.source));
        }
        m_result.dialect = m_conventions.used();
        return std::move(m_result);
    }

private:
    void reportUndatedRows(const std::vector<TableBlock>& blocks) {
        for (const TableBlock& block : blocks) {
            m_result.headerRows.insert(m_result.headerRows.end(), block.header.rows.begin(),
                                       block.header.rows.end());
        }
        for (int row = 0; row < m_sheet.rowCount(); ++row) {
            const auto undated = [row](const std::vector<Instant>& times) { return times[row] == noDate; };
            if (std::ranges::binary_search(m_result.headerRows, row)) {
                continue;
            }
            if (std::ranges::all_of(m_times, undated)) {
                m_log.addRow(row, row < blocks.front().firstRow ? OmissionReason::OutsideTable
                                                                : OmissionReason::NoDate);
            } else if (m_times.size() > 1) {
                for (const int column : m_sheet.filledColumns(row)) {
                    if (undated(m_times[m_axes.indexFor(column)])) {
                        m_log.addCell(row, column, OmissionReason::NoDate);
                    }
                }
            }
        }
    }

    void readBlock(const TableBlock& block, std::size_t axis, const Progress& progress) {
        std::vector<ColumnHead> heads;
        std::ranges::copy_if(block.header.columns, std::back_inserter(heads), [&](const ColumnHead& head) {
            return m_axes.indexFor(head.column) == axis && head.meaning != Meaning::Unit &&
                   !std::ranges::binary_search(block.keyColumns, head.column);
        });
        const std::vector<RowGroup> groups = groupRows(m_sheet, block, m_times[axis], m_log, progress);
        const bool wide = block.keyColumns.empty();
        const auto isValues = [&](const ColumnHead& head) {
            return holdsPointValues(head) && m_axes.holdsValues(head.column);
        };
        const auto valueColumns = std::ranges::count_if(heads, isValues);
        const auto plainValues = std::ranges::count(heads, Meaning::Value, &ColumnHead::meaning);
        ColumnReader reader(
            m_sheet, m_options.source, m_mark,
            Listing<Omission>::longest / std::max<std::size_t>(1, heads.size() * groups.size()) + 100);
        for (ColumnHead& head : heads) {
            // A piezometer's own "level" is told from the reservoir's by there being no other readings.
            const bool perPoint =
                isValues(head) ||
                (valueColumns == 0 && (isSharedByAllPoints(head) || head.meaning == Meaning::Elevation));
            if (!wide && !perPoint) {
                readAcrossGroups(reader, head, groups, axis);
                continue;
            }
            head.meaning =
                !wide && plainValues > 1 && head.meaning == Meaning::Value ? Meaning::None : head.meaning;
            for (const RowGroup& group : groups) {
                progress.throwIfCancelled();
                add(reader.read(headFor(head, group, heads.size() == 1 || valueColumns == 1), group.rows,
                                m_times[axis]),
                    head.column, wide ? nullptr : &group, block);
            }
        }
    }

    /// A column beside the points' readings that is not theirs: a load, or a description.
    void readAcrossGroups(ColumnReader& reader, const ColumnHead& head, const std::vector<RowGroup>& groups,
                          std::size_t axis) {
        std::vector<int> rows;
        for (const RowGroup& group : groups) {
            rows.insert(rows.end(), group.rows.begin(), group.rows.end());
        }
        std::ranges::sort(rows, {}, [&](int row) { return std::pair(m_times[axis][row], row); });
        FoundSeries found = reader.read(head, rows, m_times[axis]);
        if (found.doubt.empty() && (!isSharedByAllPoints(head) ||
                                    found.findings.conflicts.total > found.point.readings.size() / 2)) {
            found.doubt = Message::tr("It describes the points");
        }
        m_result.series.push_back(std::move(found));
    }

    void add(FoundSeries found, int column, const RowGroup* group, const TableBlock& block) {
        if (found.point.readings.empty() && (found.heading.empty() || group) &&
            found.findings.omissions.total == 0) {
            return;
        }
        for (std::size_t index = 0; index < m_claimed.size(); ++index) {
            const CellComment& comment = m_sheet.comments[index];
            if (comment.column == column && comment.row >= block.header.rows.front() &&
                comment.row < block.endRow && (!group || std::ranges::count(group->rows, comment.row) > 0)) {
                found.findings.comments.push_back(claimComment(index));
            }
        }
        // Two columns of one table are two instruments, whatever they are called.
        if (const auto [first, isNew] =
                m_columnOf.emplace(std::pair(block.firstRow, nameKey(found.point.name)), column);
            !isNew) {
            const std::string renamed = found.point.name + " (" + columnName(column) + ')';
            found.findings.note(
                Message::tr("Columns %1 and %2 of %3 have the same heading. The second is named %4.")
                    .arg(columnName(first->second))
                    .arg(columnName(column))
                    .arg(m_options.source)
                    .arg(renamed));
            found.point.name = found.heading = renamed;
        }
        m_result.series.push_back(std::move(found));
        if (m_result.series.size() > 5 * capacity::points) {
            throw tooManyPoints();
        }
    }

    FoundComment claimComment(std::size_t index) {
        const CellComment& comment = m_sheet.comments[index];
        m_claimed[index] = true;
        const std::vector<Instant>& times = m_times[m_axes.indexFor(comment.column)];
        const bool dated = comment.row < m_sheet.rowCount() && times[comment.row] > badTime;
        return {m_options.source,
                m_sheet.nameOfCell(comment.row, comment.column),
                {},
                dated ? std::optional(dayOf(times[comment.row])) : std::nullopt,
                std::string(trimmed(comment.text))};
    }

    const Worksheet& m_sheet;
    const SheetOptions& m_options;
    SheetImport m_result;
    TimeAxes m_axes;
    Conventions m_conventions;
    OmissionLog m_log;
    std::vector<bool> m_claimed;               ///< For each comment, whether a series has it.
    std::vector<std::vector<Instant>> m_times; ///< By axis and row.
    DecimalMark m_mark = DecimalMark::Point;
    std::map<std::pair<int, std::string>, int> m_columnOf; ///< By block and name.
};

} // namespace

SheetImport importSheet(const Worksheet& sheet, const SheetOptions& options, const Progress& progress) {
    return SheetImporter(sheet, options).run(progress);
}

} // namespace plumbline
