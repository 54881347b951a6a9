#include "core/import/header.h"

#include "core/record/record.h"

#include <map>
#include <ranges>
#include <set>

namespace plumbline {
namespace {

struct HeaderRow {
    int row = 0;
    bool titled = false;           ///< Whether anything stands at its side, above the dates.
    Meaning title = Meaning::None; ///< What that means. Unit for any row of units.
    int labels = 0;                ///< Words above the other columns.
    int numbers = 0;

    bool isAttribute() const { return title >= Meaning::Unit; }
    bool headsDates() const { return isOfCalendar(title); }
};

class HeaderReader {
public:
    HeaderReader(const Worksheet& sheet, const TimeAxes& axes) : m_sheet(sheet), m_axes(axes) {
        for (int column = 0; column < sheet.columnCount(); ++column) {
            if (!axes.uses(column)) {
                m_columns.push_back(column);
            }
        }
    }

    std::optional<TableHeader> read(int first, int end) {
        std::vector<HeaderRow> rows;
        for (int row = first; row < end; ++row) {
            rows.push_back(describe(row));
        }
        const auto claim = [](const HeaderRow& row) {
            const bool headsDates = row.headsDates() && row.labels + row.numbers > 0;
            return std::tuple(headsDates,
                              headsDates                                      ? 1
                              : row.isAttribute() || row.numbers > row.labels ? 0
                                                                              : row.labels,
                              row.row);
        };
        const auto anchor = std::ranges::max_element(rows, {}, claim);
        if (anchor == rows.end() || std::get<1>(claim(*anchor)) == 0) {
            return std::nullopt;
        }
        TableHeader header{anchor->row, anchor->headsDates(), anchor->labels};
        auto top = anchor;
        while (top != rows.begin() && !m_sheet.filledColumns(std::prev(top)->row).empty()) {
            --top;
        }
        for (const HeaderRow& row : std::ranges::subrange(top, rows.end())) {
            if (adopt(row, row.row == anchor->row)) {
                header.rows.push_back(row.row);
            }
        }
        header.columns = heads();
        return header;
    }

private:
    HeaderRow describe(int row) const {
        HeaderRow described{row};
        SheetCell side = m_sheet.covering(row, m_axes.all().front().date);
        int units = 0;
        for (const int column : m_columns) {
            const SheetCell cell = m_sheet.at(row, column);
            if (side.empty() && column < m_axes.all().front().date && !m_axes.holdsValues(column)) {
                side = cell;
            }
            const CellLook look = lookOf(cell);
            described.labels += look == CellLook::Label ? 1 : 0;
            described.numbers += look == CellLook::Number ? 1 : 0;
            units += look == CellLook::Label && !unitNamed(cell.text).empty() ? 1 : 0;
        }
        described.titled = !side.empty();
        described.title = 2 * units > described.labels ? Meaning::Unit : meaningOf(side.text);
        return described;
    }

    /// Takes the row as names or as an attribute, if it is either.
    bool adopt(const HeaderRow& row, bool isAnchor) {
        if (row.isAttribute()) {
            m_attributes[row.title] = row.row;
            return true;
        }
        const bool namesPoints = row.title == Meaning::PointName;
        if (!isAnchor && !namesPoints && ((row.titled && !row.headsDates()) || row.labels <= row.numbers)) {
            return false;
        }
        std::set<std::string> distinct;
        for (const int column : m_columns) {
            const std::string text = label(row.row, column);
            if (m_axes.holdsValues(column) && !text.empty() && !isGeneric(meaningOf(text))) {
                distinct.insert(text);
            }
        }
        if (namesPoints) { // What stands above the points' own names is no part of them.
            m_nameRows.clear();
        }
        const std::tuple claim(namesPoints, distinct.size(), isAnchor);
        if (m_nameRows.empty() || claim > m_mainClaim) {
            m_mainRow = row.row;
            m_mainClaim = claim;
        }
        m_nameRows.push_back(row.row);
        return true;
    }

    std::string label(int row, int column) const { return m_sheet.covering(row, column).shown(); }

    std::string attribute(Meaning meaning, int column) const {
        const auto found = m_attributes.find(meaning);
        return found == m_attributes.end() ? std::string() : label(found->second, column);
    }

    /// A column's headings from top to bottom. Text has no merged cells, so a group's heading runs on over
    /// the blanks to its right.
    std::vector<std::string> stackOf(int column) {
        std::vector<std::string> stack;
        for (const int row : m_nameRows | std::views::reverse) {
            std::string text = label(row, column);
            text = text.empty() && !stack.empty() ? m_lastLabels[row] : text;
            m_lastLabels[row] = text;
            if (!text.empty() && std::ranges::find(stack, text) == stack.end()) {
                stack.insert(stack.begin(), text);
            }
        }
        return stack;
    }

    ColumnHead headOf(int column, const std::vector<std::string>& stack) const {
        ColumnHead head{column};
        head.heading = label(m_mainRow, column);
        if (head.heading.empty() && !stack.empty()) {
            head.heading = stack.back();
        }
        head.name = splitHeading(head.heading).name;
        head.meaning = meaningOf(head.heading);
        head.unit = unitNamed(attribute(Meaning::Unit, column));
        std::string words =
            attribute(Meaning::Quantity, column) + ' ' + attribute(Meaning::Direction, column);
        for (const std::string& text : stack | std::views::reverse) {
            head.unit = head.unit.empty() ? splitHeading(text).unit : head.unit;
            words += ' ' + text;
        }
        head.kind = kindMentioned(words);
        const std::string chainage = attribute(Meaning::Chainage, column);
        const auto station = parseStation(chainage);
        head.position = {attribute(Meaning::Section, column),
                         station ? station : looseNumber({SheetCell::Kind::Text, chainage}),
                         looseNumber({SheetCell::Kind::Text, attribute(Meaning::Elevation, column)})};
        return head;
    }

    std::vector<ColumnHead> heads() {
        std::vector<ColumnHead> columns;
        std::vector<std::vector<std::string>> stacks;
        std::map<std::string, int> uses;
        for (const int column : m_columns) {
            stacks.push_back(stackOf(column));
            columns.push_back(headOf(column, stacks.back()));
            ++uses[nameKey(columns.back().name)];
        }
        for (std::size_t i = 0; i < columns.size(); ++i) {
            ColumnHead& head = columns[i];
            const bool hasAxis = std::ranges::any_of(
                stacks[i], [](const std::string& text) { return meaningOf(text) == Meaning::Axis; });
            if (stacks[i].size() > 1 &&
                (uses[nameKey(head.name)] > 1 || isGeneric(head.meaning) || hasAxis)) {
                head.name.clear();
                for (const std::string& text : stacks[i]) {
                    head.name += (head.name.empty() ? "" : " ") + splitHeading(text).name;
                }
                head.meaning = meaningOf(head.name);
            }
        }
        return columns;
    }

    const Worksheet& m_sheet;
    const TimeAxes& m_axes;
    std::vector<int> m_columns;
    std::vector<int> m_nameRows;
    int m_mainRow = -1;
    std::tuple<bool, std::size_t, bool> m_mainClaim;
    std::map<Meaning, int> m_attributes;
    std::map<int, std::string> m_lastLabels;
};

} // namespace

std::optional<TableHeader> readHeader(const Worksheet& sheet, const TimeAxes& axes, int first, int end) {
    return HeaderReader(sheet, axes).read(first, end);
}

} // namespace plumbline
