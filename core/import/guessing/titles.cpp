#include "core/import/guessing/titles.h"

#include "core/import/notation/dates.h"
#include "core/import/notation/headings.h"
#include "core/import/notation/numbers.h"
#include "core/project/capacity.h"

#include <ranges>
#include <set>

namespace plumbline {
namespace {

constexpr std::size_t mostNotes = 8;

std::string wordsOfHeader(const Worksheet& sheet, const std::vector<RowMapping>& header) {
    std::string words;
    for (const RowMapping& row : header) {
        for (const int column : sheet.filledColumns(row.row)) {
            words += std::to_string(column) + ' ' + sheet.at(row.row, column).shown() + '\n';
        }
    }
    return words;
}

/// Finds the row of each table's title.
class TitleFinder {
public:
    TitleFinder(const Worksheet& sheet, const std::vector<TableTop>& tops, const NoteUses& known)
        : m_sheet(sheet),
          m_tops(tops),
          m_known(known),
          m_byName(areNamed()),
          m_place(m_byName ? std::nullopt : placeOfTitles()) {}

    std::optional<int> titleOf(const TableTop& top) const {
        if (m_byName) {
            return nameIn(top);
        }
        const auto former = formerTitleIn(top);
        return former || !m_place ? former : noteAt(top, *m_place);
    }

    /// A line of a table without a title that may be one all the same: a name that the first table lacks, or
    /// any line where titles stand among the readings.
    std::optional<int> possibleTitle(const TableTop& top) const {
        const TableTop& first = m_tops.front();
        const auto model = titleOf(first);
        if (!top.header.empty()) {
            return model || nameIn(first) ? std::nullopt : nameIn(top);
        }
        const int note = top.notes.front();
        return model && *model > first.header.back().row && fillsAlike(*model, note) && !isPeriod(*model) &&
                       !isPeriod(note)
                   ? std::optional(note)
                   : std::nullopt;
    }

    /// Whether the first table is titled by what it holds, and this one not even by a page or a year.
    bool lacksTitle(const TableTop& top) const {
        const auto model = titleOf(m_tops.front());
        return model && !isPeriod(*model) && !top.header.empty() &&
               std::ranges::none_of(top.notes, [this](int row) { return isPeriod(row); });
    }

private:
    bool isPeriod(int row) const { return namesPeriod(m_sheet.textOfRow(row)); }

    std::optional<int> formerTitleIn(const TableTop& top) const {
        const auto note = std::ranges::find_if(top.notes, [this](int row) {
            const auto known = m_known.find(m_sheet.textOfRow(row));
            return known != m_known.end() && known->second == RowUse::Title;
        });
        return note == top.notes.end() ? std::nullopt : std::optional(*note);
    }

    /// Unlike a point's name beside its reading, whose date is missing.
    bool isBareCode(int row) const {
        const std::vector<int> filled = m_sheet.filledColumns(row);
        return looksLikeCode(m_sheet.textOfRow(row)) && !looseNumber(m_sheet.at(row, filled.back()).shown());
    }

    bool fillsAlike(int row, int other) const {
        return m_sheet.filledColumns(row).size() == m_sheet.filledColumns(other).size();
    }

    bool isLabelledLikeATitle(std::string_view text) const {
        const auto labelOf = [](std::string_view note) {
            return note.substr(0, note.find_first_of(":0123456789"));
        };
        return std::ranges::any_of(m_known, [&](const auto& known) {
            return known.second == RowUse::Title && labelOf(known.first) == labelOf(text);
        });
    }

    /// The one note that names an instrument. Of a location and a serial number, either could be the title.
    std::optional<int> nameIn(const TableTop& top) const {
        if (const auto note = formerTitleIn(top)) {
            return note;
        }
        std::vector<int> names;
        std::ranges::copy_if(top.notes, std::back_inserter(names), [&](int row) {
            const std::string text = m_sheet.textOfRow(row);
            return !m_known.contains(text) && namesOneInstrument(text) &&
                   (!top.header.empty() || looksLikeCode(text));
        });
        if (names.size() > 1) {
            std::erase_if(names, [this](int row) { return !isLabelledLikeATitle(m_sheet.textOfRow(row)); });
        }
        return names.size() == 1 ? std::optional(names.front()) : std::nullopt;
    }

    /// Whether each header has an instrument's name by it, and such names tell tables apart, or did before.
    bool areNamed() const {
        std::set<std::string> names;
        for (const TableTop& top : m_tops) {
            if (const auto name = nameIn(top)) {
                names.insert(m_sheet.textOfRow(*name));
            } else if (!top.header.empty()) {
                return false;
            }
        }
        return names.size() > 1 || std::ranges::contains(m_known | std::views::values, RowUse::Title);
    }

    /// The note that stands where the first table has its own, and looks like it.
    std::optional<int> noteAt(const TableTop& top, std::size_t place) const {
        const TableTop& first = m_tops.front();
        if (place >= top.notes.size() || !fillsAlike(top.notes[place], first.notes[place])) {
            return std::nullopt;
        }
        // A line among the readings is a remark, unless it is a code and the first readings have one too.
        const bool isSubheading = first.notes[place] > first.header.back().row &&
                                  isBareCode(first.notes[place]) && isBareCode(top.notes[place]);
        return !top.header.empty() || isSubheading ? std::optional(top.notes[place]) : std::nullopt;
    }

    /// Of the notes that differ, a name comes before a period or a position, and a nearer before a further.
    std::optional<std::size_t> placeOfTitles() const {
        const TableTop& first = m_tops.front();
        std::optional<std::size_t> best;
        for (std::size_t place = 0; place < first.notes.size(); ++place) {
            const std::string text = m_sheet.textOfRow(first.notes[place]);
            const auto differs = [&](const TableTop& top) {
                const auto note = noteAt(top, place);
                return note && m_sheet.textOfRow(*note) != text;
            };
            if (std::ranges::none_of(m_tops, differs)) {
                continue;
            }
            if (!namesPeriod(text) && !isAttribute(meaningOf(text.substr(0, text.find(' '))))) {
                return place;
            }
            best = best.value_or(place);
        }
        return best;
    }

    const Worksheet& m_sheet;
    const std::vector<TableTop>& m_tops;
    const NoteUses& m_known;
    bool m_byName;
    std::optional<std::size_t> m_place; ///< Among each table's notes, if the titles are not found by name.
};

} // namespace

TableTop::TableTop(const Worksheet& sheet, std::vector<RowMapping> rows, int first, int end)
    : header(std::move(rows)) {
    for (int row = end - 1; row >= first && notes.size() < mostNotes; --row) {
        const std::size_t filled = sheet.filledColumns(row).size();
        // Over one column of readings, a title looks like an upper heading.
        const bool mayBeTitle = filled == 1 && header.size() > 1 && row == header.front().row;
        if (filled > 0 && (mayBeTitle || !std::ranges::contains(header, row, &RowMapping::row))) {
            notes.push_back(row);
        }
    }
}

Headers titledHeaders(const Worksheet& sheet, const std::vector<TableTop>& tops, const NoteUses& known) {
    const TitleFinder finder(sheet, tops, known);
    Headers all;
    std::string headings;
    std::string title;
    int tables = 0;
    for (const TableTop& top : tops) {
        std::vector<RowMapping> rows = top.header;
        const auto note = finder.titleOf(top);
        std::erase_if(rows, [&](const RowMapping& row) { return row.row == note; });
        const std::string ownHeadings = rows.empty() ? headings : wordsOfHeader(sheet, rows);
        const std::string ownTitle = note ? sheet.textOfRow(*note) : title;
        if (tables > 0 && ownHeadings == headings && ownTitle == title) {
            if (!note && finder.lacksTitle(top)) {
                all.untitled.push_back(rows.front().row);
            } else if (const auto possible = note ? std::nullopt : finder.possibleTitle(top)) {
                all.doubtful.push_back(*possible);
            }
            continue;
        }
        headings = ownHeadings;
        title = ownTitle;
        if (note) {
            rows.insert(std::ranges::upper_bound(rows, *note, {}, &RowMapping::row), {*note, RowUse::Title});
        }
        std::ranges::for_each(rows, [&](RowMapping& row) { row.table = tables; });
        all.rows.insert(all.rows.end(), rows.begin(), rows.end());
        if (std::cmp_greater(++tables, capacity::points)) {
            throw tableTooLarge();
        }
    }
    return all;
}

std::string subjectAbove(const Worksheet& sheet, int row) {
    std::string subject;
    for (int note = 0; note < row; ++note) {
        std::string text = sheet.textOfRow(note);
        const bool goesOn = text.ends_with(':') && note + 1 < row; // Some loggers answer on the next line.
        if (goesOn) {
            text += ' ' + sheet.textOfRow(note + 1);
        }
        if (namesOneInstrument(text)) {
            subject += (subject.empty() ? "" : ", ") + text;
            note += goesOn ? 1 : 0;
        }
    }
    return subject;
}

} // namespace plumbline
