// Reads Excel 97-2003 workbooks by [MS-XLS]. The packaged reader, FreeXL, passes over every cell that holds a
// formula, and site workbooks compute their displacements by formula.

#include "core/import/sheets/compound_file.h"
#include "core/import/sheets/number_formats.h"
#include "core/project/capacity.h"

#include <QString>

#include <bit>
#include <map>

namespace plumbline {
namespace {

enum RecordType : std::uint16_t {
    Formula = 0x06,
    EndOfStream = 0x0A,
    Note = 0x1C,
    DateSystem = 0x22,
    FilePassword = 0x2F,
    Continuation = 0x3C,
    DrawnObject = 0x5D,
    SheetEntry = 0x85,
    ManyCompactNumbers = 0xBD,
    RichLabel = 0xD6,
    CellStyle = 0xE0,
    MergedCells = 0xE5,
    SharedStrings = 0xFC,
    SharedLabel = 0xFD,
    ObjectText = 0x1B6,
    FullNumber = 0x203,
    InlineLabel = 0x204,
    BooleanOrError = 0x205,
    FormulaText = 0x207,
    CompactNumber = 0x27E,
    NumberFormat = 0x41E,
    StartOfStream = 0x809,
};

/// One record together with its continuations, read from front to back.
class BiffRecord {
public:
    /// Moves `offset` to the next record.
    BiffRecord(std::string_view stream, std::size_t& offset)
        : m_type(numberAt<std::uint16_t>(stream, offset)) {
        do {
            const std::size_t size = numberAt<std::uint16_t>(stream, offset + 2);
            m_bytes += stream.substr(offset + 4, size);
            m_ends.push_back(m_bytes.size());
            offset += 4 + size;
        } while (offset + 4 <= stream.size() && numberAt<std::uint16_t>(stream, offset) == Continuation);
    }

    std::uint16_t type() const { return m_type; }
    std::size_t left() const { return m_bytes.size() - std::min(m_at, m_bytes.size()); }
    void skip(std::size_t count) { m_at += count; }
    void skipToContinuation() { m_at = m_ends.front(); }

    template <class Number = std::uint16_t>
    Number take() {
        return numberAt<Number>(m_bytes, std::exchange(m_at, m_at + sizeof(Number)));
    }

    /// A string whose length has been read. Each continuation says afresh whether its characters are wide.
    std::string takeText(std::size_t length) {
        auto flags = take<std::uint8_t>();
        const std::size_t runs = flags & 8 ? take() : 0;
        const std::size_t phonetic = flags & 4 ? take<std::uint32_t>() : 0;
        QString text;
        while (std::cmp_less(text.size(), length)) {
            if (std::ranges::binary_search(m_ends, m_at)) {
                flags = take<std::uint8_t>();
            }
            text += QChar(flags & 1 ? take() : take<std::uint8_t>());
        }
        skip((4 * runs) + phonetic);
        return text.toStdString();
    }
    std::string takeText() { return takeText(take()); }

private:
    std::uint16_t m_type;
    std::string m_bytes;
    std::vector<std::size_t> m_ends;
    std::size_t m_at = 0;
};

double fromCompact(std::uint32_t packed) {
    const double number = packed & 2 ? static_cast<std::int32_t>(packed) >> 2
                                     : std::bit_cast<double>(std::uint64_t{packed & ~3U} << 32);
    return packed & 1 ? number / 100 : number;
}

std::string booleanOrError(std::uint8_t value, bool isError) {
    static const std::map<int, std::string> errors{{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0F, "#VALUE!"},
                                                   {0x17, "#REF!"},  {0x1D, "#NAME?"},  {0x24, "#NUM!"}};
    if (!isError) {
        return value ? "TRUE" : "FALSE";
    }
    return errors.contains(value) ? errors.at(value) : "#N/A";
}

/// Gathers one worksheet's records, whose cells may come in any order.
class XlsSheetReader {
public:
    explicit XlsSheetReader(const std::vector<std::string>& strings) : m_strings(strings) {}

    void read(BiffRecord& record) {
        switch (record.type()) {
        case FullNumber: {
            Value& cell = cellOf(record);
            cell.number = record.take<double>();
        } break;
        case CompactNumber:
        case ManyCompactNumbers: {
            const int row = record.take();
            for (int column = record.take(); record.left() >= 6; ++column) {
                Value& cell = m_cells[{row, column}];
                cell.style = record.take();
                cell.number = fromCompact(record.take<std::uint32_t>());
            }
        } break;
        case SharedLabel: {
            Value& cell = cellOf(record);
            const auto index = record.take<std::uint32_t>();
            cell.text = index < m_strings.size() ? m_strings[index] : throw damagedWorkbook();
        } break;
        case InlineLabel:
        case RichLabel:
            cellOf(record);
            [[fallthrough]];
        case FormulaText:
            m_cells[m_lastPlace].text = own(record.takeText());
            break;
        case BooleanOrError: {
            Value& cell = cellOf(record);
            const auto value = record.take<std::uint8_t>();
            cell.text = own(booleanOrError(value, record.take<std::uint8_t>()));
        } break;
        case Formula:
            readFormulaResult(record);
            break;
        case MergedCells:
            for (record.skip(2); record.left() >= 8;) {
                const std::array<int, 4> edges{record.take(), record.take(), record.take(), record.take()};
                m_merges.push_back({edges[0], edges[2], edges[1], edges[3]});
            }
            break;
        default:
            readComment(record);
        }
    }

    void fill(Worksheet& sheet, const NumberFormats& formats) const {
        for (const auto& [place, cell] : m_cells) {
            if (cell.number) {
                formats.addNumber(sheet, place.first, place.second, *cell.number, cell.style);
            } else if (!cell.text.empty()) {
                sheet.addText(place.first, place.second, cell.text);
            }
        }
        for (const CellRange& range : m_merges) {
            sheet.merge(range);
        }
        sheet.comments = m_comments;
    }

private:
    struct Value {
        std::size_t style = 0;
        std::optional<double> number;
        std::string_view text;
    };

    std::string_view own(std::string text) { return m_ownTexts.emplace_back(std::move(text)); }

    Value& cellOf(BiffRecord& record) {
        m_lastPlace.first = record.take();
        m_lastPlace.second = record.take();
        return m_cells[m_lastPlace] = {record.take()};
    }

    void readFormulaResult(BiffRecord& record) {
        Value& cell = cellOf(record);
        const auto result = record.take<std::uint64_t>();
        const auto kind = result & 0xFF; // Text follows in a record of its own.
        if (result >> 48 != 0xFFFF) {
            cell.number = std::bit_cast<double>(result);
        } else if (kind == 1 || kind == 2) {
            cell.text = own(booleanOrError(static_cast<std::uint8_t>(result >> 16), kind == 2));
        }
    }

    /// A comment is a drawn object, then that object's text, and later a note that ties it to a cell.
    void readComment(BiffRecord& record) {
        if (record.type() == DrawnObject && record.left() >= 8) {
            record.skip(6);
            m_lastObject = record.take();
        } else if (record.type() == ObjectText) {
            record.skip(10);
            const std::size_t length = record.take();
            record.skipToContinuation();
            m_objectTexts[m_lastObject] = length > 0 ? record.takeText(length) : "";
        } else if (record.type() == Note) {
            CellComment comment{record.take(), record.take()};
            record.skip(2);
            comment.text = std::exchange(m_objectTexts[record.take()], {});
            m_comments.push_back(std::move(comment));
        }
    }

    const std::vector<std::string>& m_strings;
    std::deque<std::string> m_ownTexts;
    std::map<std::pair<int, int>, Value> m_cells;
    std::pair<int, int> m_lastPlace;
    std::vector<CellRange> m_merges;
    int m_lastObject = 0;
    std::map<int, std::string> m_objectTexts;
    std::vector<CellComment> m_comments;
};

Error unreadableXls() {
    return Error(
        Message::tr("It has a password, or is not from Excel 97 or later. Open it in a spreadsheet and save "
                    "it as .xlsx without a password."));
}

class XlsReader {
public:
    XlsReader(std::string_view stream, const Progress& progress) : m_stream(stream), m_progress(progress) {}

    std::vector<Worksheet> read() {
        forEachRecord(0, [this](BiffRecord& record) { readGlobal(record); });
        std::vector<Worksheet> sheets;
        for (const auto& [offset, name, hidden] : m_entries) {
            XlsSheetReader reader(m_strings);
            forEachRecord(offset, [&](BiffRecord& record) { reader.read(record); });
            Worksheet& sheet = sheets.emplace_back(name);
            sheet.hidden = hidden;
            sheet.datesSince1904 = m_since1904;
            reader.fill(sheet, m_formats);
            checkWorkbookSize(sheets);
        }
        return sheets;
    }

private:
    /// Visits the records of the substream at `offset`, but not those of the charts inside it.
    void forEachRecord(std::size_t offset, const std::function<void(BiffRecord&)>& visit) {
        constexpr std::uint16_t excel97 = 0x0600;
        if (numberAt<std::uint16_t>(m_stream, offset) != StartOfStream) {
            throw damagedWorkbook();
        }
        if (offset == 0 && numberAt<std::uint16_t>(m_stream, 4) != excel97) {
            throw unreadableXls();
        }
        int depth = 0;
        do {
            const std::size_t start = offset;
            BiffRecord record(m_stream, offset);
            depth += record.type() == StartOfStream ? 1 : record.type() == EndOfStream ? -1 : 0;
            if (depth == 1) {
                visit(record);
            }
            m_bytesRead += offset - start;
            if (m_bytesRead > m_stream.size()) { // Only by listing one sheet many times.
                throw damagedWorkbook();
            }
            m_progress.advance(static_cast<double>(offset - start) / static_cast<double>(m_stream.size()));
        } while (depth > 0);
    }

    void readGlobal(BiffRecord& record) {
        switch (record.type()) {
        case FilePassword:
            throw unreadableXls();
        case DateSystem:
            m_since1904 = record.take() != 0;
            break;
        case NumberFormat: {
            const int id = record.take();
            m_formats.define(id, record.takeText());
        } break;
        case CellStyle:
            record.skip(2);
            m_formats.addStyle(record.take());
            break;
        case SharedStrings:
            for (record.skip(8); record.left() > 0 && m_strings.size() < capacity::readings;) {
                m_strings.push_back(record.takeText());
            }
            break;
        case SheetEntry: {
            const std::size_t offset = record.take<std::uint32_t>();
            const bool hidden = record.take<std::uint8_t>() & 3;
            if (const bool isWorksheet = record.take<std::uint8_t>() == 0; isWorksheet) {
                m_entries.emplace_back(offset, record.takeText(record.take<std::uint8_t>()), hidden);
            }
        } break;
        default:
            break;
        }
    }

    std::string_view m_stream;
    const Progress& m_progress;
    std::size_t m_bytesRead = 0;
    bool m_since1904 = false;
    NumberFormats m_formats;
    std::vector<std::string> m_strings;
    std::vector<std::tuple<std::size_t, std::string, bool>> m_entries;
};

} // namespace

std::vector<Worksheet> readXls(std::string_view bytes, const Progress& progress) {
    const auto stream = compoundStream(bytes, u"Workbook");
    if (!stream) {
        throw unreadableXls();
    }
    return XlsReader(*stream, progress).read();
}

} // namespace plumbline
