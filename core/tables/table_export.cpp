#include "core/tables/table_export.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <xlsxwriter.h>
#include <zip.h>

#include <map>

namespace plumbline {
namespace {

std::string exportedField(const Table::Cell& cell, const Translate& translate, char separator) {
    if (const auto* number = std::get_if<Table::Number>(&cell)) {
        return cellText(Table::Number{number->value}, translate);
    }
    return delimitedField(cellText(cell, translate), separator);
}

Error workbookFailure(const std::string& cause) {
    return Error(Message::tr("The workbook could not be made (%1). Export the table as CSV.").arg(cause));
}

class WorkbookWriter {
public:
    WorkbookWriter(const QString& file, const Translate& translate)
        : m_book(workbook_new(file.toUtf8().constData()), workbook_close), m_translate(translate) {}

    void write(std::span<const Table> tables) {
        for (const Table& table : tables) {
            m_sheet =
                workbook_add_worksheet(m_book.get(), tables.size() == 1 ? nullptr : sheetName(table).c_str());
            fillSheet(table);
        }
        check(workbook_close(m_book.release()));
    }

private:
    /// The title, as far as a sheet's name can hold it.
    std::string sheetName(const Table& table) const {
        static const QRegularExpression forbidden(R"([\[\]:*?/\\'\x00-\x1F])");
        const QString name =
            QString::fromStdString(m_translate(table.title)).replace(forbidden, " ").simplified();
        QString tried = name.left(LXW_SHEETNAME_MAX);
        for (int copy = 2; tried.isEmpty() ||
                           workbook_validate_sheet_name(m_book.get(), qUtf8Printable(tried)) != LXW_NO_ERROR;
             ++copy) {
            tried = name.left(LXW_SHEETNAME_MAX - 6) + ' ' + QString::number(copy);
        }
        return tried.toStdString();
    }

    void fillSheet(const Table& table) {
        lxw_format* const bold = workbook_add_format(m_book.get());
        format_set_bold(bold);
        for (std::size_t column = 0; column < table.headings.size(); ++column) {
            const std::string heading = m_translate(table.headings[column]);
            check(worksheet_write_string(m_sheet, 0, column, heading.c_str(), bold));
            worksheet_set_column(m_sheet, column, column, std::max(18.0, heading.size() + 2.0), nullptr);
        }
        worksheet_freeze_panes(m_sheet, 1, 1);
        lxw_row_t row = 1;
        for (const Table::Row& cells : table.rows) {
            for (std::size_t column = 0; column < cells.size(); ++column) {
                check(write(row, column, cells[column]));
            }
            ++row;
        }
        for (const Message& note : table.notes) {
            check(write(++row, 0, note));
        }
    }

    static void check(lxw_error error) {
        if (error != LXW_NO_ERROR) {
            throw workbookFailure(lxw_strerror(error));
        }
    }

    lxw_error write(lxw_row_t row, lxw_col_t column, const Table::Cell& cell) {
        constexpr Day firstSafeDay = -25'508; // 1900-03-01: spreadsheets disagree about earlier days.
        constexpr double serialOf1970 = 25'569;
        if (const auto* number = std::get_if<Table::Number>(&cell); number && std::isfinite(number->value)) {
            const std::string pattern =
                number->decimals ? cellText(Table::Number{0, number->decimals}, m_translate) : "General";
            return worksheet_write_number(m_sheet, row, column, number->value, format(pattern));
        }
        if (const auto* time = std::get_if<Table::Time>(&cell);
            time && dayOf(time->instant) >= firstSafeDay) {
            const double serial = serialOf1970 + (static_cast<double>(time->instant) / secondsPerDay);
            const bool midnight = time->instant % secondsPerDay == 0;
            return worksheet_write_number(m_sheet, row, column, serial,
                                          format(midnight ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss"));
        }
        return worksheet_write_string(m_sheet, row, column, cellText(cell, m_translate).c_str(), nullptr);
    }

    lxw_format* format(const std::string& pattern) {
        lxw_format*& known = m_formats[pattern];
        if (!known) {
            known = workbook_add_format(m_book.get());
            format_set_num_format(known, pattern.c_str());
        }
        return known;
    }

    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> m_book;
    lxw_worksheet* m_sheet = nullptr;
    const Translate& m_translate;
    std::map<std::string, lxw_format*> m_formats;
};

/// libxlsxwriter ignores errors on its temporary files, so a full disk leaves parts that are cut short.
bool hasWholeParts(const std::string& bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        zip_source_free(source);
        return false;
    }
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(
            zip_fopen_index(archive.get(), index, 0), zip_fclose);
        QXmlStreamReader xml;
        QByteArray piece(1 << 16, '\0');
        for (zip_int64_t size = 0; part && (size = zip_fread(part.get(), piece.data(), piece.size())) > 0;) {
            xml.addData(piece.left(size));
            while (xml.readNext() != QXmlStreamReader::Invalid && !xml.isEndDocument()) {
            }
        }
        if (!xml.isEndDocument()) {
            return false;
        }
    }
    return true;
}

std::string workbookBytes(std::span<const Table> tables, const Translate& translate) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw workbookFailure(folder.errorString().toStdString());
    }
    QFile file(folder.filePath("table.xlsx"));
    WorkbookWriter(file.fileName(), translate).write(tables);
    if (!file.open(QIODevice::ReadOnly)) {
        throw workbookFailure(file.errorString().toStdString());
    }
    std::string bytes = file.readAll().toStdString();
    if (!hasWholeParts(bytes)) {
        throw Error(
            Message::tr("The workbook could not be made whole. Check that the disk with the temporary "
                        "folder, %1, has room.")
                .arg(QDir::tempPath().toStdString()));
    }
    return bytes;
}

} // namespace

std::string delimitedField(std::string_view text, char separator) {
    const std::size_t first = text.find_first_not_of('\'');
    const bool formula =
        first != std::string_view::npos && std::string_view("=+-@\t\r").contains(text[first]);
    std::string field = (formula ? "'" : "") + std::string(text);
    if (field.find_first_of(std::string{separator} + "\"\r\n;\t") == std::string::npos) {
        return field;
    }
    std::string quoted = "\"";
    for (const char character : field) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

std::string delimitedText(const Table& table, const Translate& translate, char separator) {
    std::string text;
    const auto addLine = [&](const auto& cells) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            text.append(column > 0 ? 1 : 0, separator);
            text += exportedField(cells[column], translate, separator);
        }
        text += '\n';
    };
    addLine(table.headings);
    std::ranges::for_each(table.rows, addLine);
    return text;
}

std::optional<TableFormat> tableFormatOf(const std::filesystem::path& path) {
    const std::string ending = endingOf(path);
    return ending == ".csv"    ? TableFormat::Csv
           : ending == ".xlsx" ? TableFormat::Workbook
                               : std::optional<TableFormat>();
}

void requireRoomOnSheet(std::size_t rows) {
    if (rows >= LXW_ROW_MAX) {
        throw Error(Message::tr("A sheet takes %1 rows, and this table has %2. Export it as CSV.")
                        .arg(LXW_ROW_MAX)
                        .arg(rows + 1));
    }
}

void exportTable(const Table& table, const std::filesystem::path& path, const Translate& translate) {
    const std::optional<TableFormat> format = tableFormatOf(path);
    if (format == TableFormat::Workbook) {
        requireRoomOnSheet(table.rows.size() + table.notes.size());
        replaceFile(path, {workbookBytes({&table, 1}, translate)});
    } else if (format == TableFormat::Csv) {
        replaceFile(path, {byteOrderMark, delimitedText(table, translate)});
    } else {
        throw Error(Message::tr("A table cannot be saved as \"%1\". End the name in .csv or .xlsx.")
                        .arg(pathText(path)));
    }
}

void exportWorkbook(std::span<const Table> tables, const std::filesystem::path& path,
                    const Translate& translate) {
    if (tableFormatOf(path) != TableFormat::Workbook) {
        throw Error(
            Message::tr("A workbook cannot be saved as \"%1\". End the name in .xlsx.").arg(pathText(path)));
    }
    replaceFile(path, {workbookBytes(tables, translate)});
}

} // namespace plumbline
