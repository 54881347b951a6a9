#include "core/import/reading/sheet_import.h"

#include "core/base/plain_text.h"
#include "core/import/evidence.h"
#include "core/import/reading/column_reader.h"
#include "core/import/reading/row_groups.h"
#include "core/import/reading/time_axis.h"
#include "core/project/capacity.h"
#include "core/record/record.h"

namespace plumbline {
namespace {

constexpr std::size_t leastRoom = 100; ///< For one series' omissions, however many series there are.
constexpr std::size_t mostSeries = 5 * capacity::points;

/// The head of one column's readings for the point that the rows name. The column's own name follows that.
ColumnHead headFor(ColumnHead head, const RowGroup& group, const NameAndUnit& point) {
    if (!group.name.empty()) {
        head.kind = kindMentioned(head.heading + ' ' + group.name);
        head.heading = head.name.empty() ? group.name : point.name + ' ' + head.name;
        head.name = head.name.empty() ? point.name : head.heading;
        head.meaning = meaningOf(head.name);
        head.unit = head.unit.empty() ? point.unit : head.unit;
    }
    head.unit = head.unit.empty() ? usualSpelling(group.unit) : head.unit;
    return head;
}

bool isTitle(const RowMapping& row) {
    return row.use == RowUse::Title;
}

class SheetImporter {
public:
    SheetImporter(const Worksheet& sheet, const Mapping& mapping, const SheetPlace& place)
        : m_sheet(sheet),
          m_mapping(mapping),
          m_place(place),
          m_axes(timeAxesOf(mapping)),
          m_log(m_result.findings),
          m_claimed(sheet.comments.size()) {
        for (std::vector<RowMapping>& header : headersOf(mapping.rows)) {
            const int top = header.front().row;
            if (!m_blocks.empty()) {
                m_blocks.back().endRow = top;
                if (std::ranges::all_of(header, isTitle)) {
                    std::ranges::remove_copy_if(m_blocks.back().header, std::inserter(header, header.begin()),
                                                isTitle);
                }
            }
            m_blocks.push_back({std::move(header), top, sheet.rowCount()});
        }
    }

    SheetImport run(const Progress& progress) {
        if (m_axes.size() * m_sheet.rowCount() > capacity::cells) {
            throw tableTooLarge();
        }
        for (const TimeAxis& axis : m_axes) {
            m_times.push_back(rowTimes(m_sheet, m_mapping, axis, m_result.findings, progress));
        }
        progress.advance(0.3);
        reportUndatedRows();
        for (const TableBlock& block : m_blocks) {
            m_heads = readHeader(m_sheet, block.header);
            m_columnOf.clear();
            for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
                readBlock(block, axis, progress);
            }
        }
        reportIgnoredColumns();
        for (std::size_t index = 0; index < m_claimed.size(); ++index) {
            if (!m_claimed[index]) {
                m_result.findings.comments.push_back(claimComment(index, 0));
            }
        }
        if (m_axes.size() > 1) {
            m_result.findings.note(
                Message::tr("%1 has several columns of dates. Each dates the columns beside it.")
                    .arg(m_place->source));
        }
        return std::move(m_result);
    }

private:
    void reportUndatedRows() {
        auto mapped = m_mapping.rows.begin();
        for (int row = 0; row < m_sheet.rowCount(); ++row) {
            const bool isMapped = mapped != m_mapping.rows.end() && mapped->row == row;
            const bool isIgnored = isMapped && (mapped++)->use == RowUse::Ignored;
            if (isMapped || row < m_blocks.front().firstRow()) {
                std::ranges::for_each(m_times, [row](std::vector<Instant>& times) { times[row] = noDate; });
                if (isIgnored || !isMapped) {
                    m_log.addRow(*m_place, m_sheet, row,
                                 isIgnored ? OmissionReason::Ignored : OmissionReason::OutsideTable);
                }
            } else if (std::ranges::all_of(m_times,
                                           [row](const auto& times) { return times[row] <= futureTime; })) {
                m_log.addRow(*m_place, m_sheet, row, *faultOfTime(m_times.front()[row]));
            } else if (m_axes.size() > 1) {
                reportUndatedCells(row);
            }
        }
    }

    void reportUndatedCells(int row) {
        for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
            const auto fault = faultOfTime(m_times[axis][row]);
            for (const int column : fault ? m_axes[axis].valueColumns : std::vector<int>()) {
                if (const SheetCell cell = m_sheet.at(row, column); !cell.empty()) {
                    m_log.addCell(*m_place,
                                  {row, column, m_mapping.columns[column].heading, row, cell.shown()},
                                  *fault);
                }
            }
        }
    }

    void reportIgnoredColumns() {
        for (const int column : m_mapping.columnsOf(ColumnUse::Ignored)) {
            if (const std::string& heading = m_mapping.columns[column].heading; !heading.empty()) {
                m_log.add(*m_place, m_place->cell(m_blocks.front().header.back().row, column), heading,
                          OmissionReason::Ignored);
            }
        }
    }

    void readBlock(const TableBlock& block, std::size_t axis, const Progress& progress) {
        const std::vector<Instant>& times = m_times[axis];
        const auto reject = [&](int row, OmissionReason reason) {
            m_log.addRow(*m_place, m_sheet, row, reason);
        };
        const std::vector<RowGroup> groups = groupRows(m_sheet, m_mapping, block, times, reject, progress);
        std::vector<std::string> names;
        std::ranges::transform(groups, std::back_inserter(names), &RowGroup::name);
        const std::vector<NameAndUnit> points = splitHeadings(names);
        const std::size_t count = std::max<std::size_t>(1, m_axes[axis].valueColumns.size() * groups.size());
        ColumnReader reader(m_sheet, m_place, m_mapping, (Listing<Omission>::longest / count) + leastRoom);
        std::map<std::string, FoundSeries> spread;
        for (const int column : m_axes[axis].valueColumns) {
            const ColumnMapping& mapped = m_mapping.columns[column];
            ColumnHead head = m_heads[column];
            if (head.path == mapped.heading) { // A table further down may have other headings.
                head.name = mapped.name;
            }
            if (mapped.use == ColumnUse::SharedValues) {
                add(reader.read(head, column, allRowsOf(groups, times), times), block, axis);
            } else if (mapped.use == ColumnUse::Values) {
                for (std::size_t i = 0; i < groups.size(); ++i) {
                    progress.throwIfCancelled();
                    add(reader.read(headFor(head, groups[i], points[i]), column, groups[i].rows, times),
                        block, axis);
                }
            } else {
                const auto moved = withPart(times, mapped.use, partOf(column, block));
                for (std::size_t i = 0; i < groups.size(); ++i) {
                    const ColumnHead whole{groups[i].name.empty() ? tableName(block) : ""};
                    absorb(spread[groups[i].name],
                           reader.read(headFor(whole, groups[i], points[i]), column, groups[i].rows, moved));
                }
            }
        }
        for (auto& [name, series] : spread) {
            series.doubt = {};
            add(std::move(series), block, axis);
        }
    }

    int partOf(int column, const TableBlock& block) const {
        const auto part = partInHeading(m_heads[column].lowest, m_mapping.columns[column].use);
        if (!part) {
            throw Question(Question::Topic::Dates, Message::tr("\"%1\" in %2 is no month, day or time.")
                                                       .arg(m_heads[column].lowest)
                                                       .arg(m_place->cell(block.header.back().row, column)));
        }
        return *part;
    }

    static std::vector<int> allRowsOf(const std::vector<RowGroup>& groups,
                                      const std::vector<Instant>& times) {
        std::vector<int> rows;
        for (const RowGroup& group : groups) {
            rows.insert(rows.end(), group.rows.begin(), group.rows.end());
        }
        std::ranges::sort(rows, {}, [&](int row) { return std::pair(times[row], row); });
        return rows;
    }

    std::string tableName(const TableBlock& block) const {
        const auto title = std::ranges::find_if(block.header, isTitle);
        const std::string text = title == block.header.end() ? "" : m_sheet.textOfRow(title->row);
        return text.empty() ? m_mapping.source : text;
    }

    void add(FoundSeries found, const TableBlock& block, std::size_t axis) {
        const int column = found.origins.front().column;
        const bool isLong = !m_mapping.columnsOf(ColumnUse::Name).empty();
        if (found.point.readings.empty() && (found.heading.empty() || isLong) &&
            found.findings.omissions.total == 0) {
            return;
        }
        for (std::size_t index = 0; index < m_claimed.size(); ++index) {
            const CellComment& comment = m_sheet.comments[index];
            if (comment.column == column && comment.row >= block.topRow && comment.row < block.endRow &&
                (!isLong || std::ranges::contains(*found.origins.front().rows, comment.row))) {
                found.findings.comments.push_back(claimComment(index, axis));
            }
        }
        // Two columns of one table are two instruments, whatever they are called.
        if (const auto [first, isNew] = m_columnOf.emplace(nameKey(found.point.name), column);
            !isNew && !continuesNamesakes(found, axis)) {
            const std::string renamed = found.point.name + " (" + columnName(column) + ')';
            found.findings.note(
                Message::tr("Columns %1 and %2 of %3 have the same heading. The second is named %4.")
                    .arg(columnName(first->second))
                    .arg(columnName(column))
                    .arg(m_place->source)
                    .arg(renamed));
            found.point.name = found.heading = renamed;
        }
        if (!found.query && found.origins.size() == 1) {
            found.query = queryAboutRestart(found);
        }
        found.table = tableName(block);
        const bool titleNamesIt = std::ranges::any_of(block.header, isTitle) &&
                                  namesOneInstrument(found.table) && !looksLikeCode(found.point.name);
        found.subject = titleNamesIt ? found.table : m_mapping.subject;
        found.namedBySource = m_mapping.columns[column].namedBySource;
        m_result.series.push_back(std::move(found));
        if (m_result.series.size() > mostSeries) {
            throw tooManyPoints();
        }
    }

    /// Whether it takes up one instrument's readings in a further table, as where years stand side by side.
    bool continuesNamesakes(const FoundSeries& found, std::size_t axis) const {
        const auto rivals = [&](const FoundSeries& other) {
            return nameKey(other.point.name) == nameKey(found.point.name) &&
                   (std::ranges::contains(m_axes[axis].valueColumns, other.origins.front().column) ||
                    Overlap(other.point.readings, found.point.readings).paired > 0);
        };
        return found.namesInstrument() && std::ranges::none_of(m_result.series, rivals);
    }

    FoundComment claimComment(std::size_t index, std::size_t axis) {
        const CellComment& comment = m_sheet.comments[index];
        m_claimed[index] = true;
        const Instant time = comment.row < m_sheet.rowCount() ? m_times[axis][comment.row] : noDate;
        return {m_place->source,
                m_place->cell(comment.row, comment.column),
                {},
                faultOfTime(time) ? std::nullopt : std::optional(dayOf(time)),
                std::string(trimmed(comment.text))};
    }

    const Worksheet& m_sheet;
    const Mapping& m_mapping;
    Shared<SheetPlace> m_place;
    std::vector<TimeAxis> m_axes;
    std::vector<TableBlock> m_blocks;
    SheetImport m_result;
    OmissionLog m_log;
    std::vector<bool> m_claimed;               ///< For each comment, whether a series has it.
    std::vector<std::vector<Instant>> m_times; ///< By axis and row.
    std::vector<ColumnHead> m_heads;           ///< Of the block that is being read.
    std::map<std::string, int> m_columnOf;     ///< By the names of its series.
};

} // namespace

SheetImport importSheet(const Worksheet& sheet, const Mapping& mapping, const SheetPlace& place,
                        const Progress& progress) {
    return SheetImporter(sheet, mapping, place).run(progress);
}

} // namespace plumbline
