#include "core/import/sheets/delimited_reader.h"

#include "core/base/plain_text.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/headings.h"
#include "core/import/notation/numbers.h"
#include "core/import/sheets/decoded_text.h"
#include "core/import/sheets/workbook.h"
#include "core/project/capacity.h"

#include <QRegularExpression>
#include <csv.h>

#include <cstring>

namespace plumbline {
namespace {

/// How to move the cells of a line of headings so that they stand above their columns.
struct Realignment {
    bool dropsMark = false; ///< A # stands in front, as numpy writes it.
    int gapAt = -1;         ///< The column that has no heading.
};

/// Splits text into a sheet's cells.
class FieldSplitter {
public:
    FieldSplitter(Worksheet& sheet, Separator separator, std::map<int, Realignment> realignments = {})
        : m_sheet(sheet), m_separator(separator), m_realignments(std::move(realignments)) {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, std::string_view(",;\t| ")[static_cast<std::size_t>(separator)]);
    }
    FieldSplitter(const FieldSplitter&) = delete;
    FieldSplitter& operator=(const FieldSplitter&) = delete;
    ~FieldSplitter() { csv_free(&m_parser); }

    void feed(std::string_view text) {
        const std::size_t parsed = csv_parse(&m_parser, text.data(), text.size(), onField, onLineEnd, this);
        rethrow();
        if (parsed != text.size() || csv_get_buffer_size(&m_parser) > capacity::cellBytes) {
            throw unclosedField();
        }
    }

    void finish() {
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&m_parser, onField, onLineEnd, this) != 0) {
            throw unclosedField();
        }
        rethrow();
    }

private:
    Error unclosedField() const {
        return Error(
            Message::tr("The cell %1 never ends. Look there for a quotation mark that is not closed.")
                .arg(cellName(m_row, m_column)));
    }

    // Exceptions must not cross the C library.
    template <class Action>
    static void guarded(void* splitter, const Action& action) {
        auto& self = *static_cast<FieldSplitter*>(splitter);
        try {
            if (!self.m_failure) {
                action(self);
            }
        } catch (...) {
            self.m_failure = std::current_exception();
        }
    }
    void rethrow() const {
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }
    static void onField(void* text, std::size_t size, void* splitter) {
        guarded(splitter,
                [=](FieldSplitter& self) { self.addField({static_cast<const char*>(text), size}); });
    }
    static void onLineEnd(int ending, void* splitter) {
        guarded(splitter, [=](FieldSplitter& self) { self.endLine(ending); });
    }

    void addField(std::string_view text) {
        if (swallowsRows(text)) {
            throw unclosedField();
        }
        if (const std::size_t first = text.find_first_not_of('\'');
            first != 0 && first != std::string_view::npos && std::strchr("=+-@", text[first])) {
            text.remove_prefix(1); // It only kept a spreadsheet from seeing a formula.
        }
        if (const auto line = m_realignments.find(m_row); line != m_realignments.end() && !text.empty()) {
            if (std::exchange(line->second.dropsMark, false)) {
                return;
            }
            m_column += m_column == line->second.gapAt ? 1 : 0;
        }
        if (!text.empty()) {
            m_sheet.addText(m_row, m_column, text);
        }
        m_column += !text.empty() || m_separator != Separator::Space ? 1 : 0;
    }

    /// Whether a line inside a quoted cell looks like a row of readings.
    bool swallowsRows(std::string_view text) const {
        const std::size_t lineBreak = text.find('\n');
        const std::size_t fieldEnd = lineBreak == std::string_view::npos
                                         ? lineBreak
                                         : text.find(static_cast<char>(m_parser.delim_char), lineBreak);
        return fieldEnd != std::string_view::npos &&
               parseDate(trimmed(text.substr(lineBreak, fieldEnd - lineBreak)));
    }

    void endLine(int ending) {
        const bool secondHalfOfCrLf = ending == '\n' && m_lastEnding == '\r' && m_column == 0;
        m_lastEnding = ending;
        if (m_column > m_sheet.width(m_row)) {
            m_sheet.addText(m_row, m_column - 1, {});
        }
        m_sheet.unterminated = ending == -1;
        m_row += secondHalfOfCrLf ? 0 : 1;
        m_column = 0;
    }

    Worksheet& m_sheet;
    Separator m_separator;
    std::map<int, Realignment> m_realignments; ///< By row.
    csv_parser m_parser{};
    int m_row = 0;
    int m_column = 0;
    int m_lastEnding = 0;
    std::exception_ptr m_failure;
};

Worksheet sampleOf(std::string_view start, Separator separator) {
    Worksheet sheet;
    try {
        FieldSplitter(sheet, separator).feed(start);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the rows before the fault still count.
    }
    return sheet;
}

/// How well a separator cuts the text: the rows with a date and more, then the numbers, then the cells.
std::array<int, 3> separatorScore(std::string_view text, Separator separator) {
    const Worksheet sheet = sampleOf(text, separator);
    std::array<int, 3> score{};
    for (int row = 0; row < sheet.rowCount(); ++row) {
        bool dated = false;
        for (const int column : sheet.filledColumns(row)) {
            const std::string_view cell = sheet.at(row, column).text;
            const bool number = looseNumber(cell).has_value();
            dated = dated || (!number && parseDate(cell));
            score[1] += number ? 1 : 0;
            ++score[2];
        }
        score[0] += dated && sheet.width(row) > 1 ? 1 : 0;
    }
    return score;
}

Separator findSeparator(std::string_view text) {
    Separator best = Separator::Comma;
    std::array<int, 3> bestScore{};
    for (const Separator separator :
         {Separator::Comma, Separator::Semicolon, Separator::Tab, Separator::Bar}) {
        if (const auto score = separatorScore(text, separator); score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    // Spaces also stand inside names and dates, so they separate only where nothing else does.
    const bool spaces = bestScore[0] == 0 && separatorScore(text, Separator::Space)[1] > 2 * bestScore[1] &&
                        text.find_first_of(";\t|") == std::string::npos && bestScore[1] == 0;
    return spaces ? Separator::Space : best;
}

/// Finds the lines above the first dated one that have a heading too few: R gives none to its row names, and
/// where spaces separate, one heading stands over both the date and the time.
std::map<int, Realignment> realignmentsFor(const Worksheet& sample, Separator separator) {
    int first = 0;
    const auto isDate = [&](int column) { return parseDate(sample.at(first, column).text).has_value(); };
    const auto isNumber = [&](int column) { return looseNumber(sample.at(first, column).text).has_value(); };
    while (first < sample.rowCount() && !((isDate(0) || isDate(1)) && isNumber(sample.width(first) - 1))) {
        ++first;
    }
    const int width = sample.width(first);
    const int date = isDate(0) ? 0 : 1;
    const bool spaces = separator == Separator::Space;
    const bool hasClock = spaces && parseTimeOfDay(sample.at(first, date + 1).text);
    // Among commas, a cell too many is more often a decimal comma.
    const bool mayLackFirst = separator != Separator::Comma || sample.at(first, width - 1).text.contains('.');
    std::map<int, Realignment> lines;
    bool datesAreHeaded = false;
    for (int row = 0; row < first; ++row) {
        const int marks = spaces && sample.at(row, 0).text == "#" ? 1 : 0;
        const std::string_view front = sample.at(row, marks).text;
        const int lacking = width + marks - sample.width(row);
        const bool headsDates = mentionsTime(front) || isOfCalendar(meaningOf(front));
        // One cell is a note, unless it is the only heading or the only line above one that names no point.
        const bool mayHead = width > 2 || (row + 1 == first && !datesAreHeaded) ||
                             (row == 0 && first == 2 && isGeneric(meaningOf(sample.at(1, 1).text)));
        const bool headsValues = mayHead && (spaces || looksLikeCode(front) || isLoad(meaningOf(front)));
        datesAreHeaded = datesAreHeaded || (headsDates && lacking == 0);
        if (lacking == 1 && hasClock && (headsDates || date == 1)) {
            lines[row] = {marks > 0, date + 1};
        } else if (lacking == 1 && mayLackFirst && (date == 1 ? headsDates : headsValues && !headsDates)) {
            lines[row] = {marks > 0, 0};
        } else if (lacking == 0 && marks > 0 && !parseDate(front)) {
            lines[row] = {true};
        }
    }
    return lines;
}

} // namespace

Worksheet readDelimited(std::istream& input, std::size_t size, const Dialect& given,
                        const Progress& progress) {
    constexpr std::size_t sampleBytes = 1 << 16;
    DecodedText text(input, given.encoding);
    const std::string start = text.next();
    const std::string sample = start.substr(0, sampleBytes) + '\n';
    if (static const QRegularExpression markup(
            R"(^\s*(<(\?xml|!doctype|html|head|body|meta|table|div|style)|mime-version))",
            QRegularExpression::CaseInsensitiveOption);
        QString::fromStdString(sample).contains(markup)) {
        throw notATable();
    }
    Worksheet sheet;
    sheet.reserveText(size);
    const Separator separator = given.separator ? *given.separator : findSeparator(sample);
    sheet.dialect = {text.encoding(), separator};
    FieldSplitter splitter(sheet, separator, realignmentsFor(sampleOf(sample, separator), separator));
    splitter.feed(start);
    while (!text.atEnd()) {
        progress.advance(static_cast<double>(text.pendingBytes()) / static_cast<double>(size));
        splitter.feed(text.next());
    }
    splitter.finish();
    sheet.padded = text.isPadded();
    return sheet;
}

} // namespace plumbline
