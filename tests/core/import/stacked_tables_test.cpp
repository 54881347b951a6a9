#include "tests/core/import/importing.h"
#include "tests/support/errors.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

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

TEST(StackedTables, TablesOneBelowAnotherAreNamedByWhatTellsThemApart) {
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

TEST(StackedTables, TitlesTellInstrumentsApartWhereReadingsCannot) {
    Project project;
    importText(project,
               "P1\nDate,Head\n2021-01-01,1\n2021-02-01,2\nP2\nDate,Head\n2022-01-01,2\n2022-02-01,1\n");
    EXPECT_THAT(project.record.pointNames(), ElementsAre("P1 Head", "P2 Head"));
}

TEST(StackedTables, TitlesAreFoundWhereverRemarksPushThem) {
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

TEST(StackedTables, ALoggerThatGoesFromWellToWellIsNoTitle) {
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

TEST(StackedTables, TitledTablesWithHeadingsOfTheirOwnGoOnWeekByWeek) {
    const auto week = [](int day) {
        return fmt::format("P1\nDate,Head\n2022-01-{0},1\nW2\nDate,Flow\n2022-01-{0},7\n", day);
    };
    Project project;
    importText(project, week(10));
    EXPECT_EQ(importText(project, week(17)).added(), 2U);
    EXPECT_EQ(project.record.points.size(), 2U);
}

TEST(StackedTables, DatesSortedAsTextAreOneSeriesUnlessTheirRunsLieApart) {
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

TEST(StackedTables, AskAboutATableThatLacksTheTitleOfTheOthers) {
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

TEST(StackedTables, AskOnceWhetherALineAmongTitlesIsARemark) {
    const std::string text =
        "Date,Value\nP1\n2022-01-01,1\npipe flushed\n2022-02-01,2\nP2\n2022-01-01,6\n2022-02-01,7\n";
    Project project;
    EXPECT_THAT(errorOf([&] { importText(project, text); }), HasSubstr("A4 could be a remark"));
    importText(project, text, {.choices = {.rows = {{3, RowUse::Ignored}}}});
    EXPECT_EQ(importText(project, text + "2022-03-01,8\n").added(), 1U);
    ASSERT_THAT(project.record.pointNames(), ElementsAre("P1", "P2"));
    EXPECT_THAT(*project.record.point("P1").readings.values, ElementsAre(1, 2));
}

TEST(StackedTables, PagesAndRemarksDoNotDivideASeries) {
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

TEST(StackedTables, AskWhenTheDatesOfAColumnStartAgain) {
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

TEST(StackedTables, AskAboutUnitsAmongTheReadings) {
    Project project;
    EXPECT_THAT(
        errorOf([&] { importText(project, "Date,P1\n,mm\n2021-03-01,1.5\n,m\n2021-03-15,0.0017\n"); }),
        HasSubstr("A4 could be a remark, a title, or new names or units"));
}

} // namespace
} // namespace plumbline
