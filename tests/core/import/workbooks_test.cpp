#include "core/base/files.h"
#include "core/import/point_list.h"
#include "core/import/sheets/workbook.h"
#include "core/tables/table_export.h"
#include "tests/core/import/importing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <xlsxwriter.h>
#include <zip.h>

namespace plumbline {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using testing::UnorderedElementsAre;

class Workbooks : public testing::Test {
protected:
    Source file() const { return {m_folder / "book.xlsx"}; }

    /// A sheet of dates down column A, from 2021-03-01, and values down column B.
    static lxw_worksheet* addSheet(lxw_workbook* book, const char* name, const char* heading,
                                   const std::vector<double>& values) {
        lxw_format* date = workbook_add_format(book);
        format_set_num_format(date, "[$-804]yyyy\"年\"m\"月\"d\"日\"");
        lxw_worksheet* sheet = workbook_add_worksheet(book, name);
        worksheet_write_string(sheet, 0, 0, "Date", nullptr);
        worksheet_write_string(sheet, 0, 1, heading, nullptr);
        for (lxw_row_t row = 1; row <= values.size(); ++row) {
            worksheet_write_number(sheet, row, 0, 44255 + row, date);
            worksheet_write_number(sheet, row, 1, values[row - 1], nullptr);
        }
        return sheet;
    }

    /// Three readings of each point, which all differ.
    static void addPoints(lxw_workbook* book, const char* name, const std::vector<std::string>& headings,
                          double level = 0) {
        lxw_worksheet* sheet = addSheet(book, name, "", {0, 0, 0});
        for (lxw_col_t column = 1; const std::string& heading : headings) {
            worksheet_write_string(sheet, 0, column, heading.c_str(), nullptr);
            for (lxw_row_t row = 1; row <= 3; ++row) {
                worksheet_write_number(sheet, row, column, level + (row * column), nullptr);
            }
            ++column;
        }
    }

    void write(const std::function<void(lxw_workbook*)>& fill) const {
        lxw_workbook* book = workbook_new(pathText(file().path).c_str());
        fill(book);
        ASSERT_EQ(workbook_close(book), LXW_NO_ERROR);
    }

    void writeSheetXml(const std::string& xml) const {
        write([](lxw_workbook* book) { addSheet(book, "Data", "A", {1}); });
        zip_t* archive = zip_open(pathText(file().path).c_str(), 0, nullptr);
        zip_file_add(archive, "xl/worksheets/sheet1.xml",
                     zip_source_buffer(archive, xml.data(), xml.size(), 0), ZIP_FL_OVERWRITE);
        ASSERT_EQ(zip_close(archive), 0);
    }

    ScratchFolder m_folder;
    Project m_project;
};

TEST_F(Workbooks, SiteWorkbookGivesPositionsAndReportsEachSkippedCell) {
    const ImportReport report =
        importInto(m_project, {{sourceFile("tests/data/imports/site-workbook.xlsx")}});
    const Point& pendulum = m_project.record.point("IP1 上下游");
    EXPECT_EQ(pendulum.position, (Position{"3号坝段", -90, 153}));
    EXPECT_EQ(pendulum.kind, (PointKind{Quantity::Displacement, Direction::Radial}));
    EXPECT_EQ(m_project.record.point("EX1-5").position, (Position{"4号坝段", 22.5, 120}));
    EXPECT_EQ(m_project.record.point("EX1-5").unit, "mm");
    EXPECT_THAT(omissionsOf(report),
                UnorderedElementsAre("B1 outside-table", "B5:E5 outside-table", "E11 gap", "B14:E14 no-date",
                                     "B21:E21 no-date", "B22:E22 no-date", "B4 not-a-number", "B7 gap"));
}

TEST_F(Workbooks, OneSheetForEachPoint) {
    write([](lxw_workbook* book) {
        addSheet(book, "PL1", "Displacement (mm)", {1, 2});
        addSheet(book, "PL2", "Displacement (mm)", {3, 5});
        addSheet(book, "Loads", "Level", {90, 91});
        addSheet(book, "Loads again", "Level", {90, 91});
        worksheet_hide(addSheet(book, "Workings", "Scratch", {7, 7}));
    });
    const ImportReport report = importInto(m_project, {file()});
    EXPECT_THAT(m_project.record.pointNames(), ElementsAre("PL1", "PL2"));
    EXPECT_THAT(*m_project.record.point("PL2").readings.values, ElementsAre(3, 5));
    EXPECT_THAT(*m_project.record.load(LoadKind::Level)->readings.values, ElementsAre(90, 91));
    EXPECT_THAT(omissionsOf(report), ElementsAre(" hidden-sheet"));
    EXPECT_EQ(m_project.record.families().size(), 1U);
}

TEST_F(Workbooks, SheetsNamedAfterTheirPointsAreOneFamily) {
    write([](lxw_workbook* book) {
        addSheet(book, "PL1", "PL1 (mm)", {1, 2});
        addSheet(book, "PL2", "PL2 (mm)", {3, 5});
    });
    importInto(m_project, {file()});
    EXPECT_THAT(familiesOf(m_project), ElementsAre(ElementsAre("PL1", "PL2")));
}

TEST_F(Workbooks, SheetsThatDoNotSayWhatTheyMeasureAreKeptApart) {
    for (const std::string said : {"", " displacement"}) {
        write([&](lxw_workbook* book) {
            addPoints(book, "Sheet1", {"A1" + said, "A2" + said});
            addPoints(book, "Sheet2", {"B1" + said, "B2" + said});
        });
        Project project;
        importInto(project, {file()});
        EXPECT_THAT(familiesOf(project), ElementsAre(Each(StartsWith("A")), Each(StartsWith("B"))));
        EXPECT_THAT(undescribedPoints(project.record).value().english(), HasSubstr("their own system"));

        std::vector<Point> list = project.record.points;
        std::ranges::for_each(list,
                              [](Point& point) { point.kind = {Quantity::Displacement, Direction::Radial}; });
        applyPointList(list, project);
        EXPECT_EQ(project.record.families().size(), 1U);
        EXPECT_FALSE(undescribedPoints(project.record));
    }
}

TEST_F(Workbooks, MarksThatTwoSystemsReadUnderOneNameAreKeptApart) {
    write([](lxw_workbook* book) {
        addPoints(book, "North", {"M1", "M2"});
        addPoints(book, "South", {"M1", "M2"}, 40);
    });
    importInto(m_project, {file()});
    EXPECT_THAT(familiesOf(m_project),
                ElementsAre(ElementsAre("North M1", "North M2"), ElementsAre("South M1", "South M2")));
}

TEST_F(Workbooks, SheetsOfSuccessiveYearsAreNoSystems) {
    write([](lxw_workbook* book) {
        addPoints(book, "2020", {"A1", "A2"});
        addPoints(book, "2021", {"A1", "A2", "A3"});
    });
    importInto(m_project, {file()});
    EXPECT_THAT(m_project.record.families(), ElementsAre(PointFamily{}));
}

TEST_F(Workbooks, ASheetsNameGivesDisplacementsTheirDirection) {
    write([](lxw_workbook* book) { addPoints(book, "Vertical", {"A1 displacement"}); });
    importInto(m_project, {file()});
    EXPECT_EQ(m_project.record.points.at(0).kind, (PointKind{Quantity::Displacement, Direction::Vertical}));
}

TEST_F(Workbooks, ANewPointJoinsTheSystemThatItsTableContinues) {
    write([](lxw_workbook* book) {
        addPoints(book, "Crest", {"A1", "A2"});
        addPoints(book, "Gallery", {"B1", "B2"});
    });
    importInto(m_project, {file()});
    importText(m_project, "Date,A1,A2,A3\n2021-03-08,4,5,6\n");
    importText(m_project, "Date,A1,B1,B2,C1\n2021-03-15,4,5,6,7\n");
    EXPECT_THAT(familiesOf(m_project),
                ElementsAre(ElementsAre("A1", "A2", "A3"), ElementsAre("B1", "B2"), ElementsAre("C1")));
}

TEST_F(Workbooks, AsksWhichOfTwoLevels) {
    write([](lxw_workbook* book) {
        addSheet(book, "Left", "Level", {90, 91});
        addSheet(book, "Right", "Level", {90.1, 91.2});
    });
    EXPECT_THAT(errorOf([&] { importInto(m_project, {file()}); }),
                HasSubstr("Left Level (book.xlsx [Left] B2), Right Level"));
    importInto(m_project, {file()}, {.sheets = {"right"}});
    EXPECT_EQ(importInto(m_project, {file()}).findings.conflicts.total, 0U);
}

TEST_F(Workbooks, CommentsBecomeEventsOnlyWhenAsked) {
    write([](lxw_workbook* book) {
        worksheet_write_comment(addSheet(book, "Data", "A", {1, 8}), 2, 1, "Re-zeroed");
    });
    const FoundData found = readSources({file()}, {}, m_project, Progress{});
    ImportPlan plan = proposePlan(found, m_project);
    EXPECT_EQ(applyImport(found, plan, m_project).findings.comments.at(0).place, "B3");
    EXPECT_TRUE(m_project.record.events.empty());
    plan.commentsAsEvents = true;
    applyImport(found, plan, m_project);
    applyImport(found, plan, m_project);
    EXPECT_THAT(m_project.record.events, ElementsAre(Event{parseIsoDate("2021-03-02"), "Re-zeroed", "A"}));
    EXPECT_TRUE(m_project.record.point("A").replacements.empty());
}

TEST_F(Workbooks, InlineStringsAndFormulas) {
    writeSheetXml(R"(<worksheet><sheetData>
        <row><c t="inlineStr"><is><t>Date</t></is></c><c t="inlineStr"><is><r><t>P</t></r><r><t>1</t></r><rPh><t>x</t></rPh></is></c></row>
        <row><c t="d"><v>2021-03-01T00:00:00</v></c><c><f>1+1</f><v>2</v></c></row>
        <row><c s="1"><v>44257</v></c><c><f>2+2</f></c></row></sheetData></worksheet>)");
    const ImportReport report = importInto(m_project, {file()});
    EXPECT_THAT(readingsOf(m_project), ElementsAre("2021-03-01,P1,2.0"));
    EXPECT_EQ(report.findings.omissions.items.at(0).content, "=2+2");
}

TEST_F(Workbooks, RefusesDatesThatASpreadsheetHasHalfSwapped) {
    write([](lxw_workbook* book) {
        lxw_worksheet* sheet = addSheet(book, "Data", "A", {1, 2, 3, 5});
        lxw_format* date = workbook_add_format(book);
        format_set_num_format_index(date, 14);
        worksheet_write_number(sheet, 1, 0, 44472, date); // 10/03/2021, taken for 3 October.
        worksheet_write_number(sheet, 2, 0, 44533, date);
        worksheet_write_string(sheet, 3, 0, "14/03/2021", nullptr);
        worksheet_write_string(sheet, 4, 0, "16/03/2021", nullptr);
    });
    EXPECT_THAT(errorOf([&] { importInto(m_project, {file()}); }), HasSubstr("swapped day and month"));
}

TEST_F(Workbooks, RefusesBombsAndDamage) {
    constexpr std::size_t padding = 30'000'000;
    writeSheetXml(fmt::format("<worksheet>{:{}}</worksheet>", "", padding));
    EXPECT_THAT(errorOf([&] { importInto(m_project, {file()}); }), HasSubstr("unpacks to more than"));
    writeSheetXml(R"(<!DOCTYPE a [<!ENTITY b SYSTEM "book.xlsx">]><worksheet>&b;</worksheet>)");
    EXPECT_THAT(errorOf([&] { importInto(m_project, {file()}); }), HasSubstr("damaged"));
    for (const char* name : {"mac-1904.xlsx", "formulas.xls"}) {
        const std::string whole = fileContent(sourceFile("tests/data/imports") / name);
        EXPECT_THAT(errorOf([&] { readSheetsFrom(whole.substr(0, whole.size() / 2), {}, Progress{}); }),
                    HasSubstr("damaged"));
    }
}

TEST_F(Workbooks, XlsStringsRunOnAcrossRecords) {
    const auto sheets = readSheets(sourceFile("tests/data/imports/formulas.xls"), {}, Progress{});
    EXPECT_EQ(sheets.at(0).name(), "说明");
    for (int row = 0; row < 120; ++row) {
        const std::string note(sheets[0].at(row, 0).text);
        EXPECT_THAT(note, testing::StartsWith(fmt::format("Note {} ", row)));
        EXPECT_THAT(note, testing::EndsWith(row % 3 == 0 ? "大坝大坝" : "dam dam"));
    }
    EXPECT_EQ(sheets.at(1).covering(0, 4).text, "Plumb lines");
}

TEST_F(Workbooks, ExportedTextStaysText) {
    const Table table{
        .headings = {Message::tr("Date"), Message::verbatim("=1+1"), Message::verbatim("<b>, \"x\"")},
        .rows = {{Table::date(18687), Table::Number{-1.23456, 2}, Table::Number{missing}},
                 {Table::Time{startOf(18688) + 30}, Table::Cell(), Table::count(7)}}};
    EXPECT_EQ(delimitedText(table, &Message::english),
              "Date,'=1+1,\"<b>, \"\"x\"\"\"\n2021-03-01,-1.23456,\n2021-03-02T00:00:30,,7\n");
    for (const char* name : {"table.csv", "table.xlsx"}) {
        exportTable(table, m_folder / name, &Message::english);
        Project project;
        importInto(project, {{m_folder / name}});
        EXPECT_THAT(project.record.pointNames(), ElementsAre("=1+1", "<b>, \"x\""));
        EXPECT_THAT(*project.record.points[0].readings.values, ElementsAre(-1.23456));
        EXPECT_THAT(*project.record.points[1].readings.times, ElementsAre(startOf(18688) + 30));
    }
}

TEST_F(Workbooks, TheRealDamImportsAsItIs) {
    if (!icoldWorkbook()) {
        GTEST_SKIP() << "The ICOLD workbook is absent";
    }
    const ImportReport report = importInto(m_project, {{*icoldWorkbook()}});
    EXPECT_EQ(m_project.record.load(LoadKind::Level)->readings.size(), 8368U);
    EXPECT_EQ(m_project.record.point("CB2_236_196").readings.size(), 688U);
    EXPECT_EQ(report.findings.conflicts.total, 0U);
}

} // namespace
} // namespace plumbline
