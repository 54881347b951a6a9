#include "core/project/edits.h"
#include "tests/core/import/importing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(SiteWorkbook, NeedsNoOptionsAndTakesItsNextRound) {
    Project project;
    importInto(project, {{sourceFile("tests/data/site/site.xlsx")}});
    const Record& record = project.record;
    EXPECT_EQ(record.load(LoadKind::Level)->name, "上游");
    EXPECT_EQ(record.load(LoadKind::Tailwater)->name, "下游");
    EXPECT_EQ(record.load(LoadKind::Air)->name, "气温");
    EXPECT_EQ(record.load(LoadKind::Rain)->name, "降雨量");
    EXPECT_EQ(record.points.size(), 39U);
    EXPECT_EQ(record.point("EX1-1").kind, (PointKind{Quantity::Displacement, Direction::Radial}));
    EXPECT_EQ(record.point("TC1-1").kind, (PointKind{Quantity::Displacement, Direction::Vertical}));
    EXPECT_EQ(record.point("IP1 左右岸CH1").kind, (PointKind{Quantity::Displacement, Direction::Tangential}));
    EXPECT_EQ(record.point("UP2").kind, PointKind{Quantity::PiezometricLevel});
    EXPECT_EQ(record.point("UP2").position, (Position{"3号坝段", -60, 322, 8}));
    EXPECT_EQ(record.point("TC1-1").system, "静力水准");

    const ImportReport next = importInto(project, {{sourceFile("tests/data/site/next-round.xlsx")}});
    EXPECT_EQ(next.added(), 58U);
    EXPECT_THAT(omissionsOf(next), IsEmpty());
    EXPECT_TRUE(std::ranges::none_of(next.series, &SeriesOutcome::isNews));
}

TEST(Mappings, WhatTheUserHasChosenReadsTheNextFile) {
    Project project;
    const MappingChoices choices{.rows = {{1, RowUse::Units}},
                                 .columns = {{"made", ColumnUse::Date, true}},
                                 .dateFormat = "yyMMdd",
                                 .missing = {"-1"}};
    importText(project, "date,made,A\nx,y,digits\n2021-05-05,210301,1.5\n", {.choices = choices});
    importText(project, "Week 2\nA,date,made\ndigits,x,y\n2.5,2021-05-06,210308\n-1,2021-05-07,210309\n");
    EXPECT_THAT(readingsOf(project), ElementsAre("2021-03-01,A,1.5", "2021-03-08,A,2.5"));
    EXPECT_EQ(project.record.point("A").unit, "digits");
}

TEST(Mappings, AFileThatNoLongerFitsIsRefusedWithWhatHasChanged) {
    for (const auto& [first, next, cause] : {
             std::tuple{"date,level,A,B\n2021-03-01,90,1,2\n", "date,level,A,B2\n2021-03-02,90,1,2\n",
                        "had the column \"B\""},
             {"date,level,A\n2021-03-01,90,1\n", "date,Lake level,A\n2021-03-02,12,2\n",
              "\"Lake level\" in B1"},
             {"date,A\n13/03/2021,1\n", "date,A\n03/20/2021,2\n", "order of earlier files"},
             {"Well,date,Depth,Head\nW1,2021-03-01,1,2\n", "Well,date,Depth,Head\nW2,2021-03-02,8,9\n",
              "about \"W1\""},
             {"point,date,value\nA,2021-03-01,1\nB,2021-03-01,2\n", "date,value\n2021-03-02,1\n",
              "had the column \"point\""},
             {"date,A\n2021-03-01,1\n", "date,A\n44257.x,2\n", "in A2"},
             {"date,Pressure\n2021-03-01 9:00,41\n2021-03-04 9:00,42\n2021-03-07 9:00,41.5\n",
              "date,Pressure\n2021-03-01 9:20,42\n2021-03-04 9:20,43\n2021-03-07 9:20,42.5\n",
              "another instrument"},
         }) {
        Project project;
        importText(project, first);
        const Record before = project.record;
        EXPECT_THAT(errorOf([&] { importText(project, next); }), HasSubstr(cause)) << next;
        EXPECT_EQ(project.record, before);
    }
}

TEST(Mappings, NotesThatNameAnotherInstrumentAreAskedAbout) {
    for (const std::string note :
         {"W", "Location: Well ", "Serial_number:\n100", "Serial_number:\n7\nLocation:\nP", "Sensor,,W"}) {
        const Source first{"a.csv", note + "1\n\ndate,Head,Temp\n2021-03-01,10.1,5\n2021-03-08,10.2,6\n"};
        const Source other{"b.csv", note + "2\n\ndate,Head,Temp\n2022-03-01,10.2,5\n2022-03-08,10.1,6\n"};
        Project project;
        EXPECT_THAT(errorOf([&] { importInto(project, {first, other}); }), HasSubstr("one instrument or two"))
            << note;
        importInto(project, {first});
        EXPECT_THAT(errorOf([&] { importInto(project, {other}); }), HasSubstr("were about")) << note;
        EXPECT_EQ(importInto(project, {other}, {.namesakes = Namesakes::Join}).added(), 4U) << note;
    }
    Project weekly;
    importText(weekly, "Report no. 1\n\ndate,Head,Temp\n2021-03-01,10.1,5\n");
    EXPECT_EQ(importText(weekly, "Report no. 2\n\ndate,Head,Temp\n2021-03-08,10.2,6\n").added(), 2U);
}

TEST(Mappings, OlderHistoryAndNewColumnsFit) {
    Project project;
    importText(project, "date,A\n2021-03-01,1\n2021-03-02,2\n2021-03-03,3\n");
    EXPECT_EQ(importText(project, "date,B,A\n1999-03-01,5,70\n1999-03-02,6,80\n").added(), 4U);
}

TEST(Mappings, LaterFilesFollowTheProjectsEdits) {
    Project project;
    const std::string text = "date,A,B,C\n2021-03-01,1,2,3\n";
    importText(project, text);
    renameSeries(project, "A", "Crest");
    deleteSeries(project, "B");
    setReading(project, "C", startOf(parseIsoDate("2021-03-01")), 30);
    const FoundData found = readSources({{"a.csv", text + "2021-03-02,4,5,6\n"}}, {}, project, Progress{});
    ImportPlan plan = proposePlan(found, project);
    plan.replace = true;
    EXPECT_EQ(applyImport(found, plan, project).findings.conflicts.total, 0U);
    EXPECT_THAT(readingsOf(project), UnorderedElementsAre("2021-03-01,Crest,1.0", "2021-03-02,Crest,4.0",
                                                          "2021-03-01,C,30.0", "2021-03-02,C,6.0"));
}

TEST(Mappings, AnAppendListsOnlyWhatIsNewlyLeftOut) {
    Project project;
    const std::string text = "Report\ndate,A\n2021-03-01,n/a\n2021-03-02,2\n";
    EXPECT_THAT(omissionsOf(importText(project, text)), ElementsAre("A1 outside-table", "B3 gap"));
    EXPECT_THAT(omissionsOf(importText(project, text + "2021-03-03,n/a\n")), ElementsAre("B5 gap"));
}

TEST(Evidence, TheImpossibleIsLeftOutAndTheWildIsKept) {
    Project project;
    importText(
        project,
        "date,level,air,rain,A\n2021-03-01,1850,4,0,1\n2021-03-02,1851,5,0,1.1\n2021-03-03,1852,6,1,1.2\n");
    const Day today = dayOf(now());
    const ImportReport report = importText(project, "date,level,air,rain,A\n2021-03-04,0,85,-1,32766\n" +
                                                        isoDate(today + 3) + ",1850,4,0,1\n");
    EXPECT_THAT(omissionsOf(report),
                UnorderedElementsAre("B2 impossible", "C2 impossible", "D2 impossible", "A3:E3 future"));
    EXPECT_EQ(report.added(), 1U);
    EXPECT_EQ(importText(project, "date,A\n" + isoDate(today + 2) + ",1\n").added(), 1U);
}

TEST(Evidence, ACodeIsAReadingIfTheStoredOnesComeCloseToIt) {
    Project project;
    importText(project, "date,level,A\n2021-03-01,999.7,1\n2021-03-02,999.8,2\n");
    EXPECT_THAT(omissionsOf(importText(project, "date,level,A\n2021-03-03,999.9,999.9\n")),
                ElementsAre("C2 gap-code"));
}

TEST(Evidence, InstrumentsAreNeverInterleaved) {
    for (const char* text : {
             "Sonde,Tag,Druck\nP1,2021-03-01 9:00,41\nP2,2021-03-01 9:20,42\nP1,2021-03-04 "
             "9:00,41.5\nP2,2021-03-04 9:20,42.5\n",
             "P1\ndate,value\n2021-03-01 9:00,41\n2021-03-04 9:00,41.5\n\nP2\ndate,value\n2021-03-01 "
             "9:20,42\n2021-03-04 9:20,42.5\n",
         }) {
        Project project;
        importText(project, text);
        EXPECT_THAT(project.record.pointNames(), ElementsAre("P1", "P2")) << text;
        EXPECT_THAT(*project.record.point("P2").readings.values, ElementsAre(42, 42.5));
    }
}

} // namespace
} // namespace plumbline
