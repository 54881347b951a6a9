#include "core/import/guessing/titles.h"

#include "core/import/notation/dates.h"
#include "core/import/notation/headings.h"
#include "core/project/capacity.h"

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

/// The note that stands where the first table has its own, and looks like it.
std::optional<int> noteAt(const Worksheet& sheet, const TableTop& first, const TableTop& top,
                          std::size_t place) {
    if (place >= top.notes.size() ||
        sheet.filledColumns(top.notes[place]).size() != sheet.filledColumns(first.notes[place]).size()) {
        return std::nullopt;
    }
    // A line among the readings is a remark, unless the first readings have such a line too.
    const bool isSubheading =
        first.notes[place] > first.header.back().row && looksLikeCode(sheet.textOfRow(first.notes[place]));
    return !top.header.empty() || isSubheading ? std::optional(top.notes[place]) : std::nullopt;
}

/// Of the notes that differ, a name comes before a period or a position, and a nearer before a further.
std::optional<std::size_t> placeOfTitles(const Worksheet& sheet, const std::vector<TableTop>& tops) {
    const TableTop& first = tops.front();
    std::optional<std::size_t> best;
    for (std::size_t place = 0; place < first.notes.size(); ++place) {
        const std::string text = sheet.textOfRow(first.notes[place]);
        const auto differs = [&](const TableTop& top) {
            const auto note = noteAt(sheet, first, top, place);
            return note && sheet.textOfRow(*note) != text;
        };
        if (std::ranges::none_of(tops, differs)) {
            continue;
        }
        if (!namesPeriod(text) && !isAttribute(meaningOf(text.substr(0, text.find(' '))))) {
            return place;
        }
        best = best.value_or(place);
    }
    return best;
}

} // namespace

TableTop::TableTop(const Worksheet& sheet, std::vector<RowMapping> rows, int first, int end)
    : header(std::move(rows)) {
    for (int row = end - 1; row >= first && notes.size() < mostNotes; --row) {
        const std::size_t filled = sheet.filledColumns(row).size();
        // Over one column of readings, a title looks like an upper heading.
        const bool mayBeTitle = filled == 1 && header.size() > 1 && row == header.front().row;
        if (filled > 0 && (mayBeTitle || std::ranges::count(header, row, &RowMapping::row) == 0)) {
            notes.push_back(row);
        }
    }
}

std::vector<RowMapping> titledHeaders(const Worksheet& sheet, const std::vector<TableTop>& tops) {
    const auto place = placeOfTitles(sheet, tops);
    std::vector<RowMapping> all;
    std::string headings;
    std::string title;
    int tables = 0;
    for (const TableTop& top : tops) {
        std::vector<RowMapping> rows = top.header;
        const auto note = place ? noteAt(sheet, tops.front(), top, *place) : std::nullopt;
        std::erase_if(rows, [&](const RowMapping& row) { return row.row == note; });
        const std::string ownHeadings = rows.empty() ? headings : wordsOfHeader(sheet, rows);
        const std::string ownTitle = note ? sheet.textOfRow(*note) : title;
        if (tables > 0 && ownHeadings == headings && ownTitle == title) {
            continue;
        }
        headings = ownHeadings;
        title = ownTitle;
        if (note) {
            rows.insert(std::ranges::upper_bound(rows, *note, {}, &RowMapping::row), {*note, RowUse::Title});
        }
        std::ranges::for_each(rows, [&](RowMapping& row) { row.table = tables; });
        all.insert(all.end(), rows.begin(), rows.end());
        if (std::cmp_greater(++tables, capacity::points)) {
            throw tableTooLarge();
        }
    }
    return all;
}

std::string subjectAbove(const Worksheet& sheet, int row) {
    for (int note = 0; note < row; ++note) {
        std::string text = sheet.textOfRow(note);
        if (text.ends_with(':') && note + 1 < row) { // Some loggers give the answer a line of its own.
            text += ' ' + sheet.textOfRow(note + 1);
        }
        if (namesOneInstrument(text)) {
            return text;
        }
    }
    return {};
}

} // namespace plumbline
