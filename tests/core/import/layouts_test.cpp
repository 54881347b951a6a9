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

/// Three instruments' tables, read on different days at like values. "#" in the top is the table's number.
std::string stackedTables(const std::string& start, const std::string& top, const std::string& foot = "") {
    std::string text = start;
    for (const char table : {'1', '2', '3'}) {
        std::ranges::replace_copy(top, std::back_inserter(text), '#', table);
        for (const char month : {'1', '2', '3', '4'}) {
            text += fmt::format("2022-0{0}-0{1},{0}.{1}\n", month, table);
        }
        text += foot;
    }
    return text;
}

TEST(Layouts, TablesOneBelowAnotherAreNamedByWhatTellsThemApart) {
    for (const auto& [start, top, foot, second] : {
             std::tuple{"", "P#\nDate,Value\n", "", "P2"},
             {"", "P#,\nDate,Value\n", ",\n", "P2"},
             {"", "Point,P#\nDate,Value\n", "\n", "P2"},
             {"Monthly report\n\n", "Point P#\n\nDate,Value\n", "Mean,2.5\n\n", "Point P2"},
             {"", "P#\nDate,Head (m)\n", "\n", "P2 Head"},
             {"", "Well #\nInstalled 201#\nElevation 41#\nDate,Head\n", "\n", "Well 2 Head"},
             {"", "#号孔\n日期,测值\n", "", "2号孔"},
             {"Date,Value\n", "P#\n", "", "P2"},
         }) {
        const std::string text = stackedTables(start, top, foot);
        Project project;
        importText(project, text);
        ASSERT_EQ(project.record.points.size(), 3U) << text;
        EXPECT_EQ(project.record.points[1].name, second) << text;
        EXPECT_THAT(*project.record.points[1].readings.values, ElementsAre(1.2, 2.2, 3.2, 4.2)) << text;
        EXPECT_EQ(importText(project, text).added(), 0U) << text;

        std::string oneRow = start + std::string(top) + "2022-05-02,5.2\n";
        std::ranges::replace(oneRow, '#', '2');
        importText(project, oneRow);
        EXPECT_EQ(project.record.points[1].readings.values->back(), 5.2) << oneRow;
    }
}

TEST(Layouts, TitlesTellInstrumentsApartWhereReadingsCannot) {
    Project project;
    importText(project,
               "P1\nDate,Head\n2021-01-01,1\n2021-02-01,2\nP2\nDate,Head\n2022-01-01,2\n2022-02-01,1\n");
    EXPECT_THAT(project.record.pointNames(), ElementsAre("P1 Head", "P2 Head"));
}

TEST(Layouts, TitlesAreFoundWhereverRemarksPushThem) {
    const std::string first =
        "P1\nDate,Head\n2022-01-01,1\n2022-02-01,2\nP2\nDate,Head\n2022-01-01,6\n2022-02-01,7\n";
    for (const char* next : {
             "P1\nread twice\nDate,Head\n2022-03-01,3\nP2\nread twice\nDate,Head\n2022-03-01,8\n",
             "P1\nread twice\nDate,Head\n2022-03-01,3\nP2\nDate,Head\n2022-03-01,8\n",
             "March\nP2\nDate,Head\n2022-03-01,8\nP1\nread twice\nDate,Head\n2022-03-01,3\n",
             "P1\nDate,Head\n2022-03-01,3\nP2\n2022-03-01,8\n",
         }) {
        for (const bool isRemembered : {true, false}) {
            Project project;
            if (isRemembered) {
                importText(project, first);
            }
            importText(project, next);
            ASSERT_THAT(project.record.pointNames(), UnorderedElementsAre("P1 Head", "P2 Head")) << next;
            EXPECT_EQ(project.record.point("P1 Head").readings.values->back(), 3) << next;
            EXPECT_EQ(project.record.point("P2 Head").readings.values->back(), 8) << next;
        }
    }
}

TEST(Layouts, ALoggerThatGoesFromWellToWellIsNoTitle) {
    const auto visit = [](int well) {
        return fmt::format("Well {0}\nSerial: 4711\nDate,Head\n2022-0{0}-01,1\n2022-0{0}-02,2\n", well);
    };
    Project project;
    importText(project, visit(1) + visit(2));
    importText(project, visit(3));
    importText(project, visit(4));
    EXPECT_THAT(project.record.pointNames(),
                ElementsAre("Well 1 Head", "Well 2 Head", "Well 3 Head", "Well 4 Head"));
}

TEST(Layouts, TitledTablesWithHeadingsOfTheirOwnGoOnWeekByWeek) {
    const auto week = [](int day) {
        return fmt::format("P1\nDate,Head\n2022-01-{0},1\nW2\nDate,Flow\n2022-01-{0},7\n", day);
    };
    Project project;
    importText(project, week(10));
    EXPECT_EQ(importText(project, week(17)).added(), 2U);
    EXPECT_EQ(project.record.points.size(), 2U);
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

TEST(Layouts, DatesSortedAsTextAreOneSeriesUnlessTheirRunsLieApart) {
    const auto sortedByDay = [](double apart) {
        std::string text = "Date,Head\n";
        for (int day = 1; day <= 28; ++day) {
            for (int month = 1; month <= 12; ++month) {
                const double head = std::sin((month + (day / 30.0)) / 2) + (apart * (day % 2));
                text += fmt::format("{:02}.{:02}.2022,{:.2f}\n", day, month, head);
            }
        }
        return text;
    };
    Project project;
    EXPECT_THAT(errorOf([&] { importText(project, sortedByDay(5)); }), HasSubstr("start again"));
    EXPECT_EQ(importText(project, sortedByDay(0)).added(), 28U * 12U);
}

TEST(Layouts, AskAboutATableThatLacksTheTitleOfTheOthers) {
    const auto table = [](const std::string& title, int month) {
        return fmt::format("{0}Date,Value\n2022-0{1}-01,1\n2022-0{1}-02,2\n", title, month);
    };
    Project project;
    EXPECT_THAT(errorOf([&] { importText(project, table("", 1) + table("P2\n", 2)); }),
                HasSubstr("A4 could be a remark, a title"));

    const std::string pages = table("P1\n", 1) + table("", 2) + table("P2\n", 1) + table("", 2);
    EXPECT_THAT(errorOf([&] { importText(project, pages); }), HasSubstr("A5 have no title"));
    importText(project, pages, {.choices = {.rows = {{4, RowUse::Ignored}}}});
    ASSERT_THAT(project.record.pointNames(), ElementsAre("P1", "P2"));
    EXPECT_EQ(project.record.point("P2").readings.size(), 4U);

    Project years;
    importText(years, table("P1\n2021\n", 1) + table("2022\n", 2) + table("P2\n2021\n", 1));
    EXPECT_EQ(years.record.point("P1").readings.size(), 4U);
}

TEST(Layouts, ADateThatIsWrittenOnceGoesOnForTheNamesUnderIt) {
    const std::multiset<std::string> expected{
        "2022-01-15,IP1 X,1.5", "2022-01-15,IP1 Y,2.5", "2022-01-15,IP2 X,5.0", "2022-01-15,IP2 Y,6.0",
        "2022-02-15,IP1 X,3.0", "2022-02-15,IP1 Y,4.0", "2022-02-15,IP2 X,7.0", "2022-02-15,IP2 Y,8.0"};
    for (const char* text : {
             "Date,Point,X,Y\n2022-01-15,IP1,1.5,2.5\n,IP2,5,6\n2022-02-15,IP1,3,4\n,IP2,7,8\n,Mean,4,5\n",
             "No,Date,Point,X,Y\n1,2022-01-15,IP1,1.5,2.5\n2,,IP2,5,6\n3,2022-02-15,IP1,3,4\n4,,IP3,,\n5,,"
             "IP2,7,8\n",
             "X,Y,Point,Date\n1.5,2.5,IP1,2022-01-15\n,,,\n5,6,IP2,\n3,4,IP1,2022-02-15\n7,8,IP2,\n",
             "Point,Axis,2022-01-15,2022-02-15\nIP1,X,1.5,3\n,Y,2.5,4\nIP2,X,5,7\n,Y,6,8\n",
             "Point,Date,X,Y\nIP1,2022-02-15,3,4\nIP2,,7,8\n\nIP1,2022-01-15,1.5,2.5\nIP2,,5,6\n",
         }) {
        Project project;
        importText(project, text);
        EXPECT_EQ(readingsOf(project), expected) << text;
    }
}

TEST(Layouts, ADateMayStandOverSeveralColumns) {
    Project project;
    importText(project, "Point,2022-01-15,,2022-02-15,\n,X,Y,X,Y\nIP1,1,2,3,4\nIP2,5,6,7,8\n");
    importText(project, "Point,2022-03-15,\n,X,Y\nIP1,9,10\nIP2,11,12\n");
    EXPECT_THAT(familiesOf(project),
                ElementsAre(ElementsAre("X IP1", "X IP2"), ElementsAre("Y IP1", "Y IP2")));
    EXPECT_THAT(*project.record.point("Y IP1").readings.values, ElementsAre(2, 4, 10));
    EXPECT_THAT(*project.record.point("X IP2").readings.values, ElementsAre(5, 7, 11));
}

TEST(Layouts, ADateAtTheFootOfItsRowsIsNotGivenToTheNext) {
    Project project;
    const ImportReport report = importText(
        project,
        "Date,Point,Value\n,P1,1\n2022-01-15,P2,2\n,P1,3\n2022-02-15,P2,4\n,P1,5\n2022-03-15,P2,6\n");
    EXPECT_THAT(project.record.pointNames(), ElementsAre("P2"));
    EXPECT_EQ(report.findings.omissions.total, 3U);

    Project remembering;
    importText(remembering, "Date,Point,Value\n2021-01-15,P1,1\n,P2,2\n");
    importText(remembering, "Date,Point,Value\n,P1,1\n2022-01-15,P2,2\n,P1,3\n2022-02-15,P2,4\n");
    EXPECT_EQ(remembering.record.point("P1").readings.size(), 1U);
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

TEST(Layouts, ADateThatIsMissingNowAndThenDoesNotGoOn) {
    Project project;
    const ImportReport report =
        importText(project, "Date,Point,Value\n2022-01-15,P1,1\n2022-01-15,P2,2\n,P1,3\n2022-02-15,P2,4\n");
    EXPECT_EQ(report.added(), 3U);
    EXPECT_THAT(omissionsOf(report), ElementsAre(HasSubstr("no-date")));
}

TEST(Layouts, AskOnceWhetherALineAmongTitlesIsARemark) {
    const std::string text =
        "Date,Value\nP1\n2022-01-01,1\npipe flushed\n2022-02-01,2\nP2\n2022-01-01,6\n2022-02-01,7\n";
    Project project;
    EXPECT_THAT(errorOf([&] { importText(project, text); }), HasSubstr("A4 could be a remark"));
    importText(project, text, {.choices = {.rows = {{3, RowUse::Ignored}}}});
    EXPECT_EQ(importText(project, text + "2022-03-01,8\n").added(), 1U);
    ASSERT_THAT(project.record.pointNames(), ElementsAre("P1", "P2"));
    EXPECT_THAT(*project.record.point("P1").readings.values, ElementsAre(1, 2));
}

TEST(Layouts, PagesAndRemarksDoNotDivideASeries) {
    for (const char* text : {
             "Page 1\nDate,Head\n2022-01-01,1\n2022-01-02,2\nPage "
             "2\nDate,Head\n2022-01-03,80\n2022-01-04,81\n",
             "Date,Head\nFirst filling\n2022-01-01,1\n2022-01-02,2\nNew "
             "sensor\n2022-01-03,80\n2022-01-04,81\n",
             "Well: Toe\nDate,Head\n2022-01-01,1\n2022-01-02,2\nSensor: new\n2022-01-03,80\n2022-01-04,81\n",
             "Date,Head\n2022-01-01,1\n2022-01-02,2\nReplaced by P7\n2022-01-03,80\n2022-01-04,81\n",
         }) {
        Project project;
        importText(project, text);
        EXPECT_THAT(project.record.pointNames(), ElementsAre("Head")) << text;
        EXPECT_THAT(*project.record.points.at(0).readings.values, ElementsAre(1, 2, 80, 81)) << text;
    }
}

TEST(Layouts, AskWhenTheDatesOfAColumnStartAgain) {
    Project project;
    for (const auto& [start, top, cause] : {std::tuple{"", "Date,Value\n", "start again near table.csv B7"},
                                            {"Date,Value\n", "Well\n", "start again near table.csv B8"},
                                            {"Date,Value\n", "", "start again near table.csv B6"},
                                            {"", "P#\n", "A6 could be a remark"}}) {
        const std::string text = stackedTables(start, top);
        EXPECT_THAT(errorOf([&] { importText(project, text); }), HasSubstr(cause)) << text;
    }

    const std::string sides = "Date,Value\nLeft\n2022-01-01,1\n2022-02-01,2\n2022-03-01,3\n2022-04-01,4\n"
                              "Right\n2022-01-02,5\n2022-02-02,6\n2022-03-02,7\n2022-04-02,8\n";
    EXPECT_THAT(errorOf([&] { importText(project, sides); }), HasSubstr("start again"));
    importText(project, sides, {.choices = {.rows = {{1, RowUse::Title}, {6, RowUse::Title}}}});
    importText(project, "Date,Value\nRight\n2022-05-02,9\nLeft\n2022-05-01,5\n");
    EXPECT_THAT(project.record.pointNames(), ElementsAre("Left", "Right"));
    EXPECT_THAT(*project.record.point("Right").readings.values, ElementsAre(5, 6, 7, 8, 9));
}

TEST(Layouts, ANameThatIsWrittenOnceGoesOnForTheRowsUnderIt) {
    Project project;
    importText(project, "Point,Date,Value\nP1,2022-01-01,1\n,2022-01-02,2\n,2022-01-03,3\n"
                        "P2,no date,4\n,2022-01-02,5\n,2022-01-03,6\n");
    EXPECT_THAT(*project.record.point("P1").readings.values, ElementsAre(1, 2, 3));
    EXPECT_THAT(*project.record.point("P2").readings.values, ElementsAre(5, 6));

    const ImportReport forgotten =
        importText(project, "Point,Date,Value\nP1,2022-02-01,1\n,2022-02-02,2\nP2,2022-02-01,3\n");
    EXPECT_EQ(forgotten.added(), 2U);
}

TEST(Layouts, AskAboutUnitsAmongTheReadings) {
    Project project;
    EXPECT_THAT(
        errorOf([&] { importText(project, "Date,P1\n,mm\n2021-03-01,1.5\n,m\n2021-03-15,0.0017\n"); }),
        HasSubstr("A4 could be a remark, a title, or new names or units"));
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
