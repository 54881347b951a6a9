#include "core/import/guessing/layout.h"

#include "core/import/notation/numbers.h"
#include "core/record/record.h"

#include <ranges>
#include <set>

namespace plumbline {
namespace {

constexpr int tallestHeader = 20;
/// A table with no more dated rows than this, above another, only describes the station or the export.
constexpr int mostDatedNotes = 5;
/// The first header lies within so many rows.
constexpr int deepestHeader = 2000;
constexpr int firstYear = 1800;
constexpr int lastYear = 2199;

bool mayStandForDate(const SheetCell& cell) {
    const std::string text = cell.shown();
    const double year = looseNumber(text).value_or(0);
    return (year >= firstYear && year <= lastYear && text.size() == 4) ||
           std::ranges::any_of(DateFormat::guessable, [&](std::string_view name) {
               return DateFormat(name, false).read(text).has_value();
           });
}

/// In which columns the rows that hold both dates and numbers have each.
struct ColumnTally {
    explicit ColumnTally(int columns) : dates(columns), numbers(columns) {}

    void add(const std::vector<int>& dateColumns, const std::vector<int>& numberColumns) {
        if (!dateColumns.empty() && !numberColumns.empty()) {
            ++rows;
            std::ranges::for_each(dateColumns, [this](int column) { ++dates[column]; });
            std::ranges::for_each(numberColumns, [this](int column) { ++numbers[column]; });
        }
    }

    int rows = 0;
    std::vector<int> dates;
    std::vector<int> numbers;
};

std::optional<RowUse> attributeTitled(Meaning title) {
    static const std::map<Meaning, RowUse> uses{
        {Meaning::Unit, RowUse::Units},        {Meaning::Section, RowUse::Section},
        {Meaning::Chainage, RowUse::Position}, {Meaning::Elevation, RowUse::Elevation},
        {Meaning::Quantity, RowUse::Kind},     {Meaning::Direction, RowUse::Kind}};
    return uses.contains(title) ? std::optional(uses.at(title)) : std::nullopt;
}

bool beginsWithDigit(const SheetCell& cell) {
    return !cell.text.empty() && std::isdigit(static_cast<unsigned char>(cell.text.front())) != 0;
}

} // namespace

/// What an undated row holds above the columns of readings.
struct Layout::Row {
    int index = 0;
    std::string title;
    Meaning meaning = Meaning::None; ///< Of the title; Unit for any row of units.
    bool headsDates = false;
    bool isBlank = false;
    int labels = 0;
    int numbers = 0;
    int distinct = 0; ///< Labels that could tell points apart.
};

struct Layout::Header {
    std::vector<RowMapping> rows;
    Row anchor;          ///< The row that heads the dates, or else names the columns best.
    bool isFull = false; ///< It has a name of its own above each column of readings.
    bool standsApart = false;
};

Layout::Layout(const Worksheet& sheet, DateFormat format, bool datesOnce)
    : m_sheet(sheet), m_format(std::move(format)) {
    findColumns();
    findSharedDates(datesOnce);
}

void Layout::findColumns() {
    ColumnTally plain(m_sheet.columnCount());
    ColumnTally numeric(m_sheet.columnCount());
    for (const int row : sampleRows(0, m_sheet.rowCount())) {
        std::vector<int> dates;
        std::vector<int> numbers;
        const std::vector<int> filled = m_sheet.filledColumns(row);
        for (const int column : filled) {
            const CellLook look = lookOf(m_sheet.at(row, column), m_format);
            dates.insert(dates.end(), look == CellLook::Date ? 1 : 0, column);
            numbers.insert(numbers.end(), look == CellLook::Number ? 1 : 0, column);
        }
        plain.add(dates, numbers);
        if (dates.empty()) {
            const auto date = std::ranges::find_if(
                filled, [&](int column) { return mayStandForDate(m_sheet.at(row, column)); });
            if (date != filled.end()) {
                std::erase(numbers, *date);
                numeric.add({*date}, numbers);
            }
        }
    }
    // Rows of positions and of statistics hold numbers too, but never many.
    m_numericDates = plain.rows == 0 || numeric.rows > plain.rows + mostDatedNotes;
    const ColumnTally& tally = m_numericDates ? numeric : plain;
    const int most = tally.dates.empty() ? 0 : std::ranges::max(tally.dates);
    for (int column = 0; column < m_sheet.columnCount(); ++column) {
        if (tally.dates[column] > tally.numbers[column] || (most > 0 && tally.dates[column] == most)) {
            m_dateColumns.push_back(column);
        } else if (tally.numbers[column] > 0) {
            m_valueColumns.push_back(column);
        }
    }
    // A date in a note does not make a column of dates.
    std::erase_if(m_dateColumns, [&](int column) { return tally.dates[column] == 1 && most > 1; });
}

void Layout::findSharedDates(bool expected) {
    std::vector<int> dated =
        sampleRows(0, m_dateColumns.size() == 1 && !m_valueColumns.empty() ? m_sheet.rowCount() : 0);
    std::erase_if(dated, [this](int row) { return !hasOwnDate(row); });
    const auto below = [this](int row) { return m_sheet.filledColumns(row + 1).empty() ? row + 2 : row + 1; };
    for (int column = 0; !dated.empty() && column < m_sheet.columnCount() && !m_shared; ++column) {
        const bool isHeaded = meaningOf(m_sheet.at(dated.front() - 1, column).text) == Meaning::PointName;
        if (!isHeaded && column >= m_valueColumns.back()) {
            continue;
        }
        std::vector<int> leading;
        std::ranges::copy_if(dated, std::back_inserter(leading), [&](int row) {
            return isNameWithoutDate(below(row), column) &&
                   (isHeaded || lookOf(m_sheet.at(row, column), m_format) == CellLook::Label);
        });
        // With such a row above the first date, dates stand at the foot or the middle of their rows.
        if (leading.empty() ||
            (isNameWithoutDate(leading.front() - 1, column) && holdsNumber(leading.front() - 1))) {
            continue;
        }
        const std::string_view name = m_sheet.at(below(leading.front()), column).text;
        const bool isHabit = 2 * leading.size() > dated.size() &&
                             (leading.size() > 1 || looksLikeCode(name) || meaningOf(name) == Meaning::Axis);
        if (expected || isHabit) {
            m_shared = {leading.front() + 1, column};
        }
    }
}

bool Layout::isNameWithoutDate(int row, int column) const {
    const SheetCell cell = m_sheet.at(row, column);
    return m_sheet.covering(row, m_dateColumns.front()).empty() && !cell.empty() && !namesSummary(cell.text);
}

bool Layout::holdsNumber(int row) const {
    return std::ranges::any_of(m_valueColumns, [&](int column) {
        return lookOf(m_sheet.at(row, column), m_format) == CellLook::Number;
    });
}

bool Layout::isDated(int row) const {
    return hasOwnDate(row) ||
           (m_shared && row >= m_shared->firstRow && isNameWithoutDate(row, m_shared->nameColumn));
}

bool Layout::hasOwnDate(int row) const {
    return std::ranges::any_of(m_dateColumns, [&](int column) {
        const SheetCell cell = m_sheet.covering(row, column);
        return lookOf(cell, m_format) == CellLook::Date || (m_numericDates && mayStandForDate(cell));
    });
}

std::string Layout::titleOf(int row) const {
    const int date = m_dateColumns.empty() ? m_sheet.columnCount() : m_dateColumns.front();
    SheetCell side = m_sheet.covering(row, date);
    for (int column = 0; column < date && side.empty(); ++column) {
        side = std::ranges::binary_search(m_valueColumns, column) ? side : m_sheet.at(row, column);
    }
    return side.shown();
}

bool Layout::hasRowOfDates() const {
    for (int row = 0; row < tallestHeader && !isDated(row); ++row) {
        if (std::ranges::count_if(m_valueColumns, [&](int column) {
                return lookOf(m_sheet.at(row, column), m_format) == CellLook::Date;
            }) > 1) {
            return true;
        }
    }
    return false;
}

Layout::Row Layout::describe(int row) const {
    Row described{row};
    const std::vector<int> filled = m_sheet.filledColumns(row);
    described.isBlank = filled.empty();
    std::set<std::string> distinct;
    int units = 0;
    bool dividesGroup = false; // As "upstream" and "downstream" divide "level", beside the others' units.
    for (const int column : m_valueColumns) {
        const SheetCell cell = m_sheet.at(row, column);
        const CellLook look = lookOf(cell, m_format);
        described.numbers += look == CellLook::Number ? 1 : 0;
        if (look == CellLook::Label || look == CellLook::Time) {
            ++described.labels;
            if (!unitNamed(cell.text).empty()) {
                ++units;
            } else {
                dividesGroup = dividesGroup || m_sheet.at(row - 1, column).empty();
                distinct.insert(isGeneric(meaningOf(cell.text)) ? "" : cell.shown());
            }
        }
    }
    distinct.erase("");
    described.distinct = static_cast<int>(distinct.size());
    if (described.labels + described.numbers > 0) {
        described.title = titleOf(row);
        described.meaning = meaningOf(described.title);
        described.headsDates =
            isOfCalendar(described.meaning) || std::ranges::any_of(filled, [&](int column) {
                return column < m_valueColumns.front() &&
                       isOfCalendar(meaningOf(m_sheet.at(row, column).text));
            });
        if (2 * units > described.labels && !dividesGroup && row > 0 &&
            !m_sheet.filledColumns(row - 1).empty()) {
            described.meaning = Meaning::Unit;
        }
    }
    return described;
}

std::optional<RowUse> Layout::useOf(const Row& row, const Row& anchor, bool adjoins) {
    if (row.index == anchor.index) {
        return RowUse::Names;
    }
    if (row.meaning == Meaning::Direction &&
        anchor.distinct < row.labels) { // Points have one name for all their axes.
        return RowUse::Names;
    }
    if (isAttribute(row.meaning)) {
        return attributeTitled(row.meaning);
    }
    const bool needsNames = anchor.distinct < anchor.labels;
    if (row.meaning == Meaning::PointName) {
        return adjoins || needsNames ? std::optional(RowUse::Names) : std::nullopt;
    }
    const bool isUntitled = row.title.empty() || row.headsDates;
    return isUntitled && row.labels > row.numbers ? std::optional(RowUse::Names) : std::nullopt;
}

std::optional<Layout::Header> Layout::headerIn(int first, int end) const {
    std::vector<Row> rows;
    for (int row = std::max(first, end - tallestHeader); row < end; ++row) {
        rows.push_back(describe(row));
    }
    const int wanted = static_cast<int>(m_valueColumns.size());
    const auto claim = [&](const Row& row) {
        const bool numbersName =
            row.headsDates || (row.meaning == Meaning::PointName && m_sheet.isTransposed());
        const int names = row.labels + (numbersName ? row.numbers : 0);
        const bool apt = names > 0 && !isAttribute(row.meaning) && (numbersName || row.labels >= row.numbers);
        return std::tuple(apt, 2 * names >= wanted, row.headsDates, row.headsDates ? 0 : row.distinct,
                          row.index);
    };
    const auto anchor = std::ranges::max_element(rows, {}, claim);
    if (anchor == rows.end() || !std::get<0>(claim(*anchor))) {
        return std::nullopt;
    }
    const auto top =
        std::find_if(std::make_reverse_iterator(anchor), rows.rend(), std::mem_fn(&Row::isBlank)).base();
    Header header{{}, *anchor, anchor->distinct >= std::max(wanted, 2), top != rows.begin()};
    std::map<int, RowUse> uses;
    bool adjoins = true;
    for (const Row& row : std::ranges::subrange(top, rows.end()) | std::views::reverse) {
        const auto use = useOf(row, *anchor, adjoins || row.index > anchor->index);
        adjoins = row.index >= anchor->index || (adjoins && use);
        // What stands above the points' own names is no part of them.
        const bool aboveNames = std::ranges::any_of(uses, [&](const auto& below) {
            return below.second == RowUse::Names &&
                   rows[below.first - rows.front().index].meaning == Meaning::PointName;
        });
        if (use && !(use == RowUse::Names && aboveNames)) {
            uses.emplace(row.index, *use);
        }
    }
    // Under whatever title, the row that tells the columns apart best names them if no other does.
    const auto distinctIn = [&](const Row& row) {
        const auto use = uses.find(row.index);
        return std::pair(use == uses.end() || use->second == RowUse::Names ? row.distinct : 0,
                         use != uses.end());
    };
    if (const auto best = std::ranges::max_element(top, rows.end(), {}, distinctIn);
        distinctIn(*best).first > 1 && anchor->distinct < anchor->labels) {
        uses.emplace(best->index, RowUse::Names);
    }
    // Tables side by side may each have their name above their dates.
    if (const int above = anchor->index - 1;
        m_dateColumns.size() > 1 && std::ranges::all_of(m_dateColumns, [&](int column) {
            return lookOf(m_sheet.at(above, column), m_format) == CellLook::Label;
        })) {
        uses.emplace(above, RowUse::Names);
    }
    for (const auto& [row, use] : uses) {
        header.rows.push_back({row, use, titleOf(row)});
    }
    return header;
}

std::vector<RowMapping> Layout::firstHeader() const {
    if (m_sheet.isToa5() && m_sheet.rowCount() > 3) {
        return {{1, RowUse::Names, titleOf(1)}, {2, RowUse::Units, titleOf(2)}, {3, RowUse::Ignored}};
    }
    std::optional<Header> best;
    const int end = std::min(m_sheet.rowCount(), deepestHeader);
    for (int row = 0, ceiling = 0, dated = 0; row < end && dated <= mostDatedNotes; ++row) {
        if (!isDated(row)) {
            continue;
        }
        if (auto header = headerIn(ceiling, row);
            header && (!best || (header->anchor.title != best->anchor.title &&
                                 ((header->anchor.headsDates && !best->anchor.headsDates) ||
                                  (header->isFull && header->standsApart && !header->anchor.headsDates))))) {
            best = std::move(header);
            dated = 0;
        }
        ceiling = row + 1;
        ++dated;
    }
    return best ? best->rows : std::vector<RowMapping>();
}

int Layout::nextDatedRow(int row) const {
    while (row < m_sheet.rowCount() && !isDated(row)) {
        ++row;
    }
    return row;
}

bool Layout::mayHeadAlone(int row, const std::vector<RowMapping>& first) const {
    const bool firstIsOneCell = m_sheet.filledColumns(first.back().row).size() == 1;
    const Row described = describe(row);
    return (firstIsOneCell && looksLikeCode(m_sheet.textOfRow(row))) ||
           (described.meaning == Meaning::Unit && described.numbers == 0);
}

Headers Layout::allHeaders(const std::vector<RowMapping>& first, const NoteUses& known) const {
    if (first.empty() || m_dateColumns.empty() || m_valueColumns.empty()) {
        return {first};
    }
    std::vector<int> doubtful;
    const int start = nextDatedRow(first.back().row + 1);
    std::vector<TableTop> tops{{m_sheet, first, 0, start}};
    for (int row = start; row < m_sheet.rowCount(); ++row) {
        // A digit and a value mark a row of readings, and are far quicker to see than a date.
        const SheetCell side = m_sheet.covering(row, m_dateColumns.front());
        if ((beginsWithDigit(side) && !m_sheet.at(row, m_valueColumns.front()).empty()) || isDated(row)) {
            continue;
        }
        const int gap = std::exchange(row, nextDatedRow(row));
        if (row == m_sheet.rowCount()) {
            break;
        }
        const auto header = headerIn(gap, row);
        const bool repeatsTitle = header &&
                                  std::ranges::contains(first, header->anchor.title, &RowMapping::title) &&
                                  (header->isFull || !header->anchor.title.empty());
        if (header && (header->anchor.headsDates || repeatsTitle)) {
            tops.emplace_back(m_sheet, header->rows, gap, row);
        } else if (header && header->isFull) {
            doubtful.push_back(header->anchor.index);
        } else if (mayHeadAlone(row - 1, first)) {
            doubtful.push_back(row - 1);
        } else if (TableTop top(m_sheet, {}, gap, row); !top.notes.empty()) {
            tops.push_back(std::move(top));
        }
    }
    Headers all = titledHeaders(m_sheet, tops, known);
    all.doubtful.insert(all.doubtful.begin(), doubtful.begin(), doubtful.end());
    return all;
}

} // namespace plumbline
