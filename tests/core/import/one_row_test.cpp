#include "core/base/files.h"
#include "core/import/reading/time_axis.h"
#include "core/import/sheets/workbook.h"
#include "tests/core/import/importing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <QStringList>
#include <gmock/gmock.h>
#include <xlsxwriter.h>

namespace plumbline {
namespace {

using Readings = std::multiset<std::string>;

/// Writes the rows that `keep` wants, by sheet and row, as a file of the same sort.
void writeCut(const std::vector<Worksheet>& sheets, const std::filesystem::path& original,
              const std::filesystem::path& path, const std::function<bool(std::size_t, int)>& keep) {
    if (sheets.front().name().empty()) {
        const QList<QByteArray> lines = QByteArray::fromStdString(fileContent(original)).split('\n');
        std::string text;
        for (int row = 0; row < sheets.front().rowCount(); ++row) {
            text += keep(0, row) ? lines[row].toStdString() + (row + 1 < lines.size() ? "\n" : "") : "";
        }
        replaceFile(path, {text});
        return;
    }
    lxw_workbook* book = workbook_new(pathText(path).c_str());
    lxw_format* date = workbook_add_format(book);
    format_set_num_format_index(date, 22);
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const Worksheet& sheet = sheets[index];
        lxw_worksheet* out = workbook_add_worksheet(book, sheet.name().c_str());
        for (int row = 0, written = 0; row < sheet.rowCount(); written += keep(index, row++) ? 1 : 0) {
            for (int column = 0; column < sheet.columnCount() && keep(index, row); ++column) {
                if (const SheetCell cell = sheet.covering(row, column); cell.kind == SheetCell::Kind::Text) {
                    worksheet_write_string(out, written, column, cell.shown().c_str(), nullptr);
                } else if (cell.kind == SheetCell::Kind::Date) {
                    worksheet_write_unixtime(out, written, column, static_cast<std::int64_t>(cell.number),
                                             date);
                } else if (!cell.empty()) {
                    worksheet_write_number(out, written, column, cell.number, nullptr);
                }
            }
        }
    }
    ASSERT_EQ(workbook_close(book), LXW_NO_ERROR);
}

/// Takes one row's readings out of the project, and returns whether it had any.
bool forgetRow(Project& project, const FoundData& found, std::size_t sheet, int row) {
    bool any = false;
    for (const FoundSeries& series : found.series) {
        if (!project.record.findInstrument(series.point.name)) {
            continue;
        }
        Series& stored = project.record.instrument(series.point.name).readings;
        std::vector<Instant> times;
        std::vector<double> values;
        for (const Instant time : *stored.times) {
            if (const auto [origin, own] = series.cellAt(time); origin->place->index != sheet || own != row) {
                times.push_back(time);
                values.push_back(*stored.at(time));
            }
        }
        any = any || times.size() < stored.size();
        stored = {std::move(times), std::move(values)};
    }
    return any;
}

/// Returns how many rows were tried.
int expectEachRowToAddItself(const std::filesystem::path& file, const ReadOptions& options, int stride) {
    Project whole;
    const FoundData found = readSources({{file}}, options, whole, Progress{});
    applyImport(found, proposePlan(found, whole), whole);
    const Readings expected = readingsOf(whole);
    const std::vector<Worksheet> sheets = readSheets(file, options.dialect, Progress{});
    const ScratchFolder folder;
    int tried = 0;
    for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
        if (!found.sheets[sheet].read) {
            continue;
        }
        const int dates = timeAxesOf(found.sheets[sheet].mapping).front().anchor;
        for (int row = sheets[sheet].rowCount() - 1; row >= 0; row -= stride) {
            Project project = whole;
            // A row that leaves its date to the one above cannot stand alone.
            if (sheets[sheet].at(row, dates).empty() || !forgetRow(project, found, sheet, row)) {
                continue;
            }
            const std::filesystem::path cut = folder / pathText(file.filename());
            writeCut(sheets, file, cut, [&](std::size_t index, int other) {
                return !found.sheets[index].read || other <= found.sheets[index].mapping.rows.back().row ||
                       (index == sheet && other == row);
            });
            EXPECT_EQ(errorOf([&] { importInto(project, {{cut}}); }), "no error") << "row " << row + 1;
            EXPECT_TRUE(readingsOf(project) == expected) << "row " << row + 1;
            ++tried;
        }
    }
    return tried;
}

TEST(OneRow, OfEveryCaseAddsExactlyItself) {
    const std::map<QString, ReadOptions> answers{
        {"", {}},
        {"--date-order dmy", {{.dateOrder = DateOrder::DayFirst}}},
        {"--date-order ymd", {{.dateOrder = DateOrder::YearFirst}}},
        {"--encoding GB18030", {{.encoding = "GB18030"}}},
        {"--encoding windows-1252", {{.encoding = "windows-1252"}}},
        {"--date time --date-format matlab",
         {.choices = {.columns = {{"time", ColumnUse::Date, true}}, .dateFormat = "matlab"}}}};
    for (const std::filesystem::path& folder :
         {sourceFile("tests/data/imports"), sourceFile("tests/data/imports/more")}) {
        for (const QString& line :
             QString::fromStdString(fileContent(folder / "cases.tsv")).trimmed().split(u'\n').mid(1)) {
            const QStringList fields = line.split(u'\t');
            // Lines of UTF-16 do not end at a byte.
            if (!fields[2].startsWith("refused") && fields[0] != "excel-unicode.txt") {
                SCOPED_TRACE(line.toStdString());
                EXPECT_GT(expectEachRowToAddItself(folder / fields[0].section(u' ', 0, 0).toStdString(),
                                                   answers.at(fields[1]), 1),
                          0);
            }
        }
    }
}

TEST(OneRow, OfTheSitesWorkbookAddsExactlyItself) {
    EXPECT_EQ(expectEachRowToAddItself(sourceFile("tests/data/site/next-round.xlsx"), {}, 1), 9);
    EXPECT_GE(expectEachRowToAddItself(sourceFile("tests/data/site/site.xlsx"), {}, 3000), 5);
}

} // namespace
} // namespace plumbline
