#include "core/import/sheets/delimited_reader.h"

#include "core/base/plain_text.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/import/question.h"
#include "core/project/capacity.h"

#include <QStringDecoder>
#include <csv.h>

#include <cstring>
#include <istream>

namespace plumbline {
namespace {

/// Turns a stream into UTF-8, a piece at a time.
class DecodedText {
public:
    DecodedText(std::istream& input, const std::optional<std::string>& encoding) : m_input(input) {
        fill();
        const auto marked = QStringConverter::encodingForData(m_bytes);
        m_decoder = marked || !encoding ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                        : QStringDecoder(encoding->c_str());
        if (!m_decoder.isValid()) {
            throw Question(Question::Topic::Encoding,
                           Message::tr("\"%1\" is not a known encoding.").arg(*encoding));
        }
    }

    bool atEnd() const { return m_bytes.empty(); }
    std::size_t pendingBytes() const { return m_bytes.size(); }

    std::string next() {
        const QString text = m_decoder.decode(m_bytes);
        if (text.contains(QChar::Null)) {
            throw Error(Message::tr("It is neither text nor a workbook. Save the readings as CSV or .xlsx."));
        }
        if (m_decoder.hasError()) {
            throw Question(
                Question::Topic::Encoding,
                Message::tr("Its text is not in the encoding %1.").arg(std::string(m_decoder.name())));
        }
        fill();
        return QByteArray(m_encoder.encode(text)).toStdString();
    }

private:
    void fill() {
        m_bytes.resize(std::size_t{1} << 18);
        m_bytes.resize(m_input.read(m_bytes.data(), std::ssize(m_bytes)).gcount());
        if (m_input.bad()) {
            throw Error(
                Message::tr("It could not be read to its end. Copy it to this computer and try again."));
        }
    }

    std::istream& m_input;
    std::string m_bytes;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
};

/// Splits text into a sheet's cells.
class FieldSplitter {
public:
    FieldSplitter(Worksheet& sheet, Separator separator) : m_sheet(sheet), m_separator(separator) {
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
    csv_parser m_parser{};
    int m_row = 0;
    int m_column = 0;
    int m_lastEnding = 0;
    std::exception_ptr m_failure;
};

/// How well a separator cuts the text: the rows with a date and more, then the numbers, then the cells.
std::array<int, 3> separatorScore(std::string_view text, Separator separator) {
    Worksheet sheet;
    try {
        FieldSplitter(sheet, separator).feed(text);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the rows before the fault still count.
    }
    std::array<int, 3> score{};
    for (int row = 0; row < sheet.rowCount(); ++row) {
        bool dated = false;
        for (const int column : sheet.filledColumns(row)) {
            const std::string_view cell = sheet.at(row, column).text;
            const bool number = isNumberText(cell);
            dated = dated || (!number && parseDate(cell));
            score[1] += number ? 1 : 0;
            ++score[2];
        }
        score[0] += dated && sheet.width(row) > 1 ? 1 : 0;
    }
    return score;
}

Separator findSeparator(std::string_view start) {
    const std::string text = std::string(start.substr(0, std::size_t{1} << 16)) + '\n';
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

} // namespace

Worksheet readDelimited(std::istream& input, std::size_t size, const Dialect& given,
                        const Progress& progress) {
    DecodedText text(input, given.encoding);
    const std::string start = text.next();
    Worksheet sheet;
    sheet.reserveText(size);
    sheet.dialect = {given.encoding, given.separator ? *given.separator : findSeparator(start)};
    FieldSplitter splitter(sheet, *sheet.dialect.separator);
    splitter.feed(start);
    while (!text.atEnd()) {
        progress.advance(static_cast<double>(text.pendingBytes()) / static_cast<double>(size));
        splitter.feed(text.next());
    }
    splitter.finish();
    return sheet;
}

} // namespace plumbline
