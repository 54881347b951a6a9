#include "core/import/reading/header.h"

#include "core/import/notation/numbers.h"
#include "core/record/record.h"

#include <ranges>
#include <set>

namespace plumbline {
namespace {

struct Label {
    std::string text;
    NameAndUnit parts;
    Meaning meaning = Meaning::None;
};

class HeaderReader {
public:
    HeaderReader(const Worksheet& sheet, std::span<const RowMapping> rows) : m_sheet(sheet) {
        std::pair<bool, std::size_t> mainClaim;
        for (const RowMapping& row : rows) {
            if (row.use != RowUse::Names) {
                m_attributes.emplace(row.use, row.row);
                continue;
            }
            std::set<std::string_view> distinct;
            for (const Label& label : m_labels.emplace_back(labelsIn(row.row))) {
                if (!label.text.empty() && !isGeneric(label.meaning) && !isOfCalendar(label.meaning)) {
                    distinct.insert(label.text);
                }
            }
            if (const std::pair claim(meaningOf(row.title) == Meaning::PointName, distinct.size());
                claim >= mainClaim) {
                m_main = m_labels.size() - 1;
                mainClaim = claim;
            }
        }
    }

    std::vector<ColumnHead> heads() {
        std::vector<ColumnHead> columns;
        std::vector<std::vector<Label>> stacks;
        std::map<std::string, int> namesakes;
        for (int column = 0; column < m_sheet.columnCount(); ++column) {
            std::string unit = attribute(RowUse::Units, column);
            stacks.push_back(stackOf(column, unit));
            columns.push_back(headOf(column, stacks.back(), unit));
            const bool isDate = !stacks.back().empty() && isOfCalendar(stacks.back().back().meaning);
            namesakes[nameKey(columns.back().name)] += isDate ? 0 : 1;
        }
        std::map<std::string, int> paths;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            ColumnHead& head = columns[i];
            const bool hasAxis = std::ranges::contains(stacks[i], Meaning::Axis, &Label::meaning);
            if (stacks[i].size() > 1 &&
                (namesakes[nameKey(head.name)] > 1 || isGeneric(head.meaning) || hasAxis)) {
                head.name = head.path;
                head.meaning = meaningOf(head.name);
            } else if (const Meaning whole = stacks[i].size() > 1 ? meaningOf(head.path) : Meaning::None;
                       isLoad(whole)) {
                head.meaning = whole;
            }
            if (const int count = ++paths[nameKey(head.path)]; count > 1 && !head.path.empty()) {
                head.path += " (" + std::to_string(count) + ')';
            }
        }
        return columns;
    }

private:
    std::vector<Label> labelsIn(int row) const {
        std::vector<std::string> texts(m_sheet.columnCount());
        for (int column = 0; column < m_sheet.columnCount(); ++column) {
            texts[column] = m_sheet.covering(row, column).shown();
        }
        std::vector<Label> labels;
        for (NameAndUnit& parts : splitHeadings(texts)) {
            const std::string& text = texts[labels.size()];
            labels.push_back({text, std::move(parts), text.empty() ? Meaning::None : meaningOf(text)});
        }
        return labels;
    }

    std::string attribute(RowUse use, int column) const {
        std::string words;
        for (auto [row, end] = m_attributes.equal_range(use); row != end; ++row) {
            const std::string text = m_sheet.covering(row->second, column).shown();
            words += words.empty() || text.empty() ? text : ' ' + text;
        }
        return words;
    }

    /// Text has no merged cells, so a group's heading runs on over the blanks to its right. But where an axis
    /// such as X has its fellow only on the right, the table writes its headings over a group's last column.
    Label groupHeading(const std::vector<Label>& row, int column) {
        const auto isAxis = [this](int at) {
            return at >= 0 && at < m_sheet.columnCount() && m_labels.back()[at].meaning == Meaning::Axis;
        };
        if (isAxis(column) && isAxis(column + 1) && !row[column + 1].text.empty() &&
            (m_headsLast || !isAxis(column - 1))) {
            m_headsLast = true;
            return row[column + 1];
        }
        const Meaning left = column > 0 ? row[column - 1].meaning : Meaning::Date;
        return isOfCalendar(left) || left == Meaning::PointName ? Label{} : row[column - 1];
    }

    /// A column's headings from top to bottom. One that is a unit goes into `unit` instead.
    std::vector<Label> stackOf(int column, std::string& unit) {
        std::vector<Label> stack;
        for (std::vector<Label>& row : m_labels | std::views::reverse) {
            if (row[column].text.empty() && !stack.empty()) {
                row[column] = groupHeading(row, column);
            }
            const Label& label = row[column];
            if (!label.text.empty() && !std::ranges::contains(stack, label.text, &Label::text)) {
                stack.insert(stack.begin(), label);
            }
        }
        if (stack.size() > 1 && stack.back().text != "M" && !unitNamed(stack.back().text).empty()) {
            unit = stack.back().text;
            stack.pop_back();
        }
        // A load beside the points may have its heading in the top row, whatever that says of the points.
        if (const std::string top = stack.empty() ? attribute(RowUse::Section, column) : "";
            !top.empty() && isLoad(meaningOf(top))) {
            stack.push_back({top, splitHeading(top), meaningOf(top)});
        }
        return stack;
    }

    ColumnHead headOf(int column, const std::vector<Label>& stack, const std::string& unit) const {
        if (stack.empty()) {
            return {};
        }
        const auto main = m_labels.empty()
                              ? stack.end()
                              : std::ranges::find(stack, m_labels[m_main][column].text, &Label::text);
        const Label& label = main == stack.end() ? stack.back() : *main;
        ColumnHead head{label.parts.name, label.text, stack.back().text};
        head.meaning = label.meaning;
        head.unit = isGapText(unit) ? "" : usualSpelling(unit);
        std::string words = attribute(RowUse::Kind, column);
        for (const Label& one : stack | std::views::reverse) {
            head.unit = head.unit.empty() ? one.parts.unit : head.unit;
            head.path = head.path.empty() ? one.parts.name : one.parts.name + ' ' + head.path;
            words += ' ' + one.text;
        }
        head.kind = kindMentioned(words);
        if (!isLoad(head.meaning)) {
            readPosition(column, head);
        }
        return head;
    }

    void readPosition(int column, ColumnHead& head) const {
        Position& position = head.position;
        position.section = attribute(RowUse::Section, column);
        for (const auto& [use, row] : m_attributes) {
            const std::string text = m_sheet.covering(row, column).shown();
            if ((use != RowUse::Position && use != RowUse::Elevation) || isGapText(text) ||
                text == head.heading) {
                continue;
            }
            if (const auto metres = looseNumber(text)) {
                (use == RowUse::Position ? position.chainage : position.elevation) = metres;
            } else if (const auto stations = use == RowUse::Position ? parseStations(text) : std::nullopt) {
                position.chainage = stations->chainage ? stations->chainage : position.chainage;
                position.offset = stations->offset ? stations->offset : position.offset;
            } else {
                head.unreadRows.push_back(row);
            }
        }
    }

    const Worksheet& m_sheet;
    std::vector<std::vector<Label>> m_labels; ///< By row of names, and column.
    std::size_t m_main = 0;
    bool m_headsLast = false;
    std::multimap<RowUse, int> m_attributes;
};

} // namespace

std::vector<ColumnHead> readHeader(const Worksheet& sheet, std::span<const RowMapping> rows) {
    return HeaderReader(sheet, rows).heads();
}

std::vector<std::vector<RowMapping>> headersOf(const std::vector<RowMapping>& rows) {
    std::vector<std::vector<RowMapping>> headers;
    for (const RowMapping& row : rows) {
        if (row.use != RowUse::Ignored) {
            if (headers.empty() || headers.back().back().table != row.table) {
                headers.emplace_back();
            }
            headers.back().push_back(row);
        }
    }
    return headers;
}

} // namespace plumbline
