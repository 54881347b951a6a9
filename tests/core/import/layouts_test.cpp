#include "tests/core/import/importing.h"
#include "tests/support/errors.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long tables run over several lines.
TEST(Layouts, AllGiveTheSameReadings) {
    for (const char* text : {
             "date,A,B\n2021-03-13,1.5,7\n2021-03-14,2.5,9\n",
             "B,A,date\r7,1.5,2021-03-13\r9,2.5,2021-03-14",
             "date   A    B\n2021-03-13  1.5  7\n2021-03-14  2.5  9\n",
             "sep=;\ndate;A;B\n13.03.2021;1,5;7\n14.03.2021;2,5;9\n",
             ",A,B\n2021-03-13,1.5,7\n2021-03-14,2.5,9\n",
             "No.,Date,A (mm),B [mm],Remark\n7,13 Mar 2021,1.5,7,ok\n8,14 Mar 2021,2.5,9,\n",
             "date,A,B\n,mm,mm\n\n2021-03-13,1.5,7\n2021-03-14,2.5,9\nMean,2,8\nChecked on,2021-04-01,\n",
             ",Plumb lines,\ndate,A,B\n2021-03-13,1.5,7\n2021-03-14,2.5,9\n",
             "Operator,Site office,Gallery\ndate,A,B\n2021-03-13,1.5,7\n2021-03-14,2.5,9\n",
             "2021-04-09,3\n\ndate,A,B\n2021-03-13,1.5,7\n2021-03-14,2.5,9\n",
             "date,A,B\n2021-03-13,1.5,7\ndate,A,B\n2021-03-14,2.5,9\n",
             "date,A,B\n2021-03-13,1.5,7\n\ndate,B,A\n2021-03-14,9,2.5\n",
             "date,A,date,B\n2021-03-13,1.5,2021-03-14,9\n2021-03-14,2.5,2021-03-13,7\n",
             "A,date,B,date\n1.5,2021-03-13,9,2021-03-14\n2.5,2021-03-14,7,2021-03-13\n",
             "date,entered,A,B\n2021-03-13,2021-04-01,1.5,7\n2021-03-14,2021-04-02,2.5,9\n",
             "date,A,B\n44268,1.5,7\n44269,2.5,9\n",
             "date,A,B\n20210313,1.5,7\n20210314,2.5,9\n",
             "date,A,B\n13/03/21,1.5,7\n14/03/21,2.5,9\n",
             "Year,Month,Day,A,B\n2021,3,13,1.5,7\n2021,3,14,2.5,9\n",
             "年,月,日,时,A,B\n2021,3,13,0,1.5,7\n2021,3,13,24,2.5,9\n",
             "point,2021-03-13,2021-03-14\nA,1.5,2.5\nB,7,9\n",
             "id,sensor,time,value,unit\n1,A,2021-03-13,1.5,mm\n2,a "
             ",2021-03-14,2.5,mm\n3,B,2021-03-13,7,m\n4,B,2021-03-14,9,m\n",
             "when,what,mm\n2021-03-13,A,1.5\n2021-03-13,B,7\n2021-03-14,A,2.5\n2021-03-14,B,9\n",
             "date,A,B\n2021-03-13,1.5,7\n2021-03-14,2.5,9\n2021-03,2,8\n",
             "station,point,direction,date,value\nDam,A,radial,2021-03-13,1.5\nDam,A,radial,2021-03-14,2.5\n"
             "Dam,B,vertical,2021-03-13,7\nDam,B,vertical,2021-03-14,9\n",
             "station,date,A,B\nDam,2021-03-13,1.5,7\nDam,2021-03-14,2.5,9\n",
             "Jaar,Maand,Dag,A,B\n2021,3,13,1.5,7\n2021,3,14,2.5,9\n",
             "Year,Month,Day,A,B\n2021,March,13,1.5,7\n,,14,2.5,9\n",
             "point,installed,2021-03-13,2021-03-14\nA,2018-05-02,1.5,2.5\nB,2018-05-03,7,9\n",
             "Messpunkt,A,B\nEinbau,2018-05-02,2018-05-03\nDatum,Wert,Wert\n2021-03-13,1.5,7\n2021-03-14,2.5,"
             "9\n",
             "date,A,time of max,B\n2021-03-13,1.5,2021-03-12 14:00,7\n2021-03-14,2.5,2021-03-13 15:00,9\n",
         }) {
        Project project;
        EXPECT_EQ(errorOf([&] { importText(project, text); }), "no error") << text;
        EXPECT_THAT(readingsOf(project), UnorderedElementsAre("2021-03-13,A,1.5", "2021-03-14,A,2.5",
                                                              "2021-03-13,B,7.0", "2021-03-14,B,9.0"))
            << text;
    }
}

TEST(Layouts, NameEachAxisOfAPoint) {
    for (const char* text :
         {"date,A,,B,\n,X,Y,X,Y\n2021-03-13,1,2,3,4\n", ",A,,B,\ndate,X,Y,X,Y\n2021-03-13,1,2,3,4\n",
          "date,,A,,B\n,X,Y,X,Y\n2021-03-13,1,2,3,4\n", ",B,,A,\nY,X,Y,X,date\n4,3,2,1,2021-03-13\n",
          "point,date,X,Y\nA,2021-03-13,1,2\nB,2021-03-13,3,4\n",
          "point,axis,date,value\nA,X,2021-03-13,1\n,Y,2021-03-13,2\nB,X,2021-03-13,3\n,Y,2021-03-13,4\n",
          "point,axis,date,value\nA,X,2021-03-13,1\n〃,Y,2021-03-13,2\nB,X,2021-03-13,3\n〃,Y,2021-03-13,4\n",
          "point,axis,date,value\nA,X,2021-03-13,1\nA,Y,2021-03-13,2\nB,X,2021-03-13,3\nB,Y,2021-03-13,"
          "4\n"}) {
        Project project;
        importText(project, text);
        EXPECT_THAT(readingsOf(project), UnorderedElementsAre("2021-03-13,A X,1.0", "2021-03-13,A Y,2.0",
                                                              "2021-03-13,B X,3.0", "2021-03-13,B Y,4.0"))
            << text;
    }
}

TEST(Layouts, TheNotesAboveAnEmptyTableAreNoReadings) {
    for (const std::string notes :
         {"Report\nExported:,2021-04-09\nInterval,3,days\n\n", "Date,2021-04-09\nBattery,12.6\n",
          "Period,2021-04-01,2021-04-09\nBattery,12.6,12.4\n\n"}) {
        for (const char* headings : {"date,level,PL1\n", "Timestamp,P1\n", "日期,测值\n"}) {
            Project project;
            EXPECT_THAT(errorOf([&] { importText(project, notes + headings); }),
                        HasSubstr("No row of readings"))
                << notes << headings;
            EXPECT_TRUE(project.record.points.empty()) << notes << headings;
        }
    }
}

TEST(Layouts, AColumnHeadedPointHoldsNamesWhateverTheyLookLike) {
    for (const auto& [one, other] : {std::pair{"1H", "2H"}, {"1点", "2点"}, {"OUT1-10", "OUT1-11"}}) {
        Project project;
        importText(
            project,
            fmt::format(
                "Date,Point,Value\n2022-01-15,{0},1\n2022-01-15,{1},2\n2022-02-15,{0},3\n2022-02-15,{1},4\n",
                one, other));
        EXPECT_THAT(project.record.pointNames(), ElementsAre(one, other));
    }
}

TEST(Layouts, AskWhetherNumberedColumnsArePointsOrHours) {
    std::string text = "Date";
    for (const char* start : {"", "\n2022-01-15", "\n2022-01-16"}) {
        text += start;
        for (int column = 1; column <= 24; ++column) {
            text += fmt::format(",{}{}", column, *start == '\0' ? "" : ".5");
        }
    }
    for (const auto& [use, points] : {std::pair{ColumnUse::Values, 24U}, {ColumnUse::TimeValues, 1U}}) {
        Project project;
        EXPECT_THAT(errorOf([&] { importText(project, text); }),
                    HasSubstr("from column B on could number points"));
        EXPECT_EQ(importText(project, text, {.choices = {.columns = {{"B", use}}}}).added(), 48U);
        EXPECT_EQ(project.record.points.size(), points);
        EXPECT_EQ(importText(project, text).added(), 0U);
    }
}

TEST(Layouts, ShortMonthsShowThatNumberedColumnsAreDays) {
    std::string text = "Date";
    for (const auto& [start, days] : {std::pair{"", 31}, {"\n2022-01-01", 31}, {"\n2022-02-01", 28}}) {
        text += start;
        for (int day = 1; day <= 31; ++day) {
            text += day <= days ? fmt::format(",{}", day) : ",";
        }
    }
    Project project;
    importText(project, text);
    EXPECT_EQ(project.record.points.at(0).readings.size(), 31U + 28U);
}

TEST(Layouts, YearsSideBySideAreOneSeries) {
    Project project;
    importText(project, "Date,P1,Date,P1\n2020-03-01,1,2021-03-01,3\n2020-03-08,2,2021-03-08,4\n");
    EXPECT_THAT(*project.record.point("P1").readings.values, ElementsAre(1, 2, 3, 4));
    importText(project, "Date,P2,Date,P2\n2020-03-01,1,2020-03-01,3\n2020-03-08,2,2020-03-08,4\n");
    EXPECT_THAT(project.record.pointNames(), ElementsAre("P1", "P2", "P2 (D)"));
}

TEST(Layouts, AColumnOfFlagsIsSetAside) {
    Project project;
    importText(project, "Point,Date,Value,QC flag\nP1,2022-01-01,1.5,1\nP2,2022-01-01,2.5,0\n");
    EXPECT_THAT(project.record.pointNames(), ElementsAre("P1", "P2"));
}

// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(Layouts, KeepTwoColumnsOfOneNameApart) {
    Project project;
    const ImportReport report = importText(project, "date,A,A\n2021-03-13,1,2\n");
    EXPECT_THAT(project.record.pointNames(), ElementsAre("A", "A (C)"));
    EXPECT_EQ(report.findings.notes.size(), 1U);
}

TEST(Layouts, TakeALoadFromBesideTheReadingsOfALongTable) {
    Project project;
    importText(project, "point,date,value,level\nA,2021-03-13,1,90\nB,2021-03-13,2,90\n");
    EXPECT_THAT(readingsOf(project),
                UnorderedElementsAre("2021-03-13,A,1.0", "2021-03-13,B,2.0", "2021-03-13,level,90.0"));
}

TEST(Layouts, ListEverythingThatIsLeftOut) {
    Project project;
    const ImportReport report = importText(project, "Report\r\n"
                                                    "date,time,A,B\r\n"
                                                    "2021-03-01,08:00,1.5,-9999\r\n"
                                                    "2021-03-02,08:00,about 2,-9999\r\n"
                                                    "2021-02-30,08:00,1.5,7\r\n"
                                                    "2021-03-04,88:00,1.5,7\r\n"
                                                    "2021-03-05,08:00,1,5,7\r\n"
                                                    "2021-03-06,08:00,7\r\n"
                                                    "2021-03-07,08:00,#N/A,7\r\n"
                                                    "2021-03-07,08:00,,7\r\n");
    EXPECT_THAT(omissionsOf(report),
                UnorderedElementsAre("A1 outside-table", "D3:D4 gap-code", "C4 not-a-number", "A5:D5 no-date",
                                     "A6:D6 bad-time", "A7:E7 too-many-cells", "A8:C8 incomplete", "C9 gap",
                                     "D10 repeated"));
    EXPECT_EQ(report.findings.omissions.total, 10U);
    EXPECT_THAT(readingsOf(project),
                UnorderedElementsAre("2021-03-01T08:00:00,A,1.5", "2021-03-07T08:00:00,B,7.0"));
}

TEST(Layouts, KeepAReadingThatOnlyLooksLikeAGapCode) {
    Project project;
    importText(project, "date,level\n2021-03-01,999.9\n2021-03-02,1000.4\n");
    EXPECT_EQ(project.record.load(LoadKind::Level)->readings.size(), 2U);
}

TEST(Layouts, AskOrRefuseRatherThanGuess) {
    for (const auto& [text, cause] : {
             std::pair{"date,A\n01/02/2021,1\n01/03/2021,2\n", "day or the month first"},
             {"date,A\n13/02/2021,1\n02/14/2021,2\n", "do not agree"},
             {"date,A\n21/03/13,1\n21/03/14,2\n", "in which order"},
             {"date;A\n2021-03-01;1.234\n2021-03-02;1.240\n", "\"1.234\" in B2"},
             {"date,A\n2021-03-01,\"1,234\"\n", "decimals or thousands"},
             {"date;A;B\n2021-03-01;1,5;12.345\n2021-03-02;2,5;12.350\n", "\"12.345\" in C2"},
             {"date;A;B\n2021-03-01;1,5;2.5\n", "some a decimal comma"},
             {"date,A\n2021-03-01,1,5\n2021-03-02,2,5\n", "more cells than"},
             {"date,A,note\n2021-03-01,1,\"open\n2021-03-02,2,\n", "quotation mark"},
             {"date,A,note\n2021-03-01,1,\"open\n2021-03-02,2,shut\"\n", "quotation mark"},
             {"2021-03-01,1\n2021-03-02,2\n", "names the columns"},
             {"date,value\n2021-03-01,1\n2021-03-01,8\n2021-03-01,3\n2021-03-01,9\n2021-03-"
              "01,5\n",
              "column of points"},
             {"date,A\n", "in A1"},
             {"", "no row of readings"},
             {"date,A\nMar-01,1\nMar-04,2\n", "a day or a year"},
             {"from,to,A\n2021-03-01,2021-03-08,1\n2021-03-08,2021-03-15,2\n", "could date the readings"},
             {"time,A\n738216,1\n738219,2\n", "\"738216\" in A2"},
             {"date,A,B\n2021-03-01,1,2\nNow,C,D\n2021-03-02,3,4\n", "new names"},
             {"point,set,East,North\nP1,2018-01-05,1,2\nP2,2018-03-05,3,4\nP3,2019-01-05,5,"
              "6\n",
              "its installation"},
             {"date,A\n1901-01-01,1\n2021-01-01,2\n", "100 years"},
             {"date,level,Reservoir level\n2021-03-01,1,2\n", "Several columns"},
         }) {
        Project project;
        EXPECT_THAT(errorOf([&] { importText(project, text); }), HasSubstr(cause)) << text;
        EXPECT_EQ(project.record, Record{});
    }
}

TEST(Layouts, RefuseAChoiceThatTheFileContradicts) {
    Project project;
    const std::string text = "date,A\n13/02/2021,1.5\n";
    EXPECT_THAT(errorOf([&] { importText(project, text, {{.dateOrder = DateOrder::MonthFirst}}); }),
                HasSubstr("chosen order"));
    EXPECT_THAT(errorOf([&] { importText(project, text, {{.decimalMark = DecimalMark::Comma}}); }),
                HasSubstr("chosen decimal mark"));
}

} // namespace
} // namespace plumbline
