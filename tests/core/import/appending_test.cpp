#include "core/base/files.h"
#include "core/import/point_list.h"
#include "tests/core/import/importing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

TEST(Appending, RemembersRolesAndTheOrderOfDates) {
    Project project;
    const FoundData found =
        readSources({{"a.csv", "date,H,Rain,PL 1\n13/03/2021,90,4,1.5\n"}}, {}, project, Progress{});
    ImportPlan plan = proposePlan(found, project);
    plan.choose(seriesNamed(found, "h"), Role::Level);
    plan.choose(seriesNamed(found, "rain"), Role::Skip);
    applyImport(found, plan, project);

    const ImportReport report = importText(project, "Date,pl1,RAIN,h\n01/04/2021,2.5,0,91\n");
    EXPECT_THAT(readingsOf(project), UnorderedElementsAre("2021-03-13,H,90.0", "2021-04-01,H,91.0",
                                                          "2021-03-13,PL 1,1.5", "2021-04-01,PL 1,2.5"));
    EXPECT_THAT(report.findings.notes.at(0).english(), HasSubstr("same order as before"));
    importText(project, "date,PL1\n04/20/2021,3.5\n", {{.dateOrder = DateOrder::MonthFirst}});
    EXPECT_TRUE(readingsOf(project).contains("2021-04-20,PL 1,3.5"));
}

TEST(Appending, ListsConflictsAndOverwritesOnlyWhenAsked) {
    Project project;
    importText(project, "date,A\n2021-03-01,1\n2021-03-02,2\n");
    const FoundData found = readSources({{"b.csv", "date,A\n2021-03-01,1\n2021-03-02,5\n2021-03-03,3\n"}}, {},
                                        project, Progress{});
    ImportPlan plan = proposePlan(found, project);
    for (const bool replace : {false, true}) {
        plan.replace = replace;
        Project copy = project;
        const ImportReport report = applyImport(found, plan, copy);
        EXPECT_EQ(report.added(), 1U);
        ASSERT_EQ(report.findings.conflicts.total, 1U);
        EXPECT_EQ(report.findings.conflicts.items[0].dropped, replace ? 2 : 5);
        EXPECT_THAT(*copy.record.point("A").readings.values, ElementsAre(1, replace ? 5 : 2, 3));
    }
}

TEST(Appending, NeverMixesUnitsOrGauges) {
    Project project;
    importText(project, "date,level,A (mm)\n2021-03-01,90,1\n");
    EXPECT_THAT(errorOf([&] { importText(project, "date,A (m)\n2021-03-02,0.002\n"); }),
                HasSubstr("A is in mm"));
    const ImportReport report = importText(project, "date,Lake level,B\n2021-03-02,12,2\n");
    EXPECT_EQ(report.series[0].role, Role::Skip);
    EXPECT_EQ(project.record.load(LoadKind::Level)->readings.size(), 1U);
}

TEST(Appending, TurnsAMistakenPointIntoALoad) {
    Project project;
    const std::string text = "date,Tb,A\n2021-03-01,4,1\n";
    importText(project, text);
    const FoundData found = readSources({{"a.csv", text}}, {}, project, Progress{});
    ImportPlan plan = proposePlan(found, project);
    plan.choose(0, Role::Air);
    applyImport(found, plan, project);
    EXPECT_THAT(project.record.pointNames(), ElementsAre("A"));
    EXPECT_EQ(project.record.load(LoadKind::Air)->name, "Tb");
}

TEST(Appending, JoinsFilesOfPeriodsAndSeparatesFilesOfPoints) {
    Project project;
    importInto(project, {{"march.csv", "date,A\n2021-03-01,1\n"},
                         {"april.csv", "date,A\n2021-04-01,2\n"},
                         {"loads.csv", "date,level\n2021-03-01,90\n"},
                         {"P1.csv", "date,value\n2021-03-01,3\n"},
                         {"P2.csv", "date,value\n2021-03-01,4\n"}});
    importInto(project, {{"P2.csv", "date,value\n2021-04-01,5\n"}});
    EXPECT_THAT(readingsOf(project),
                UnorderedElementsAre("2021-03-01,A,1.0", "2021-04-01,A,2.0", "2021-03-01,level,90.0",
                                     "2021-03-01,P1,3.0", "2021-03-01,P2,4.0", "2021-04-01,P2,5.0"));
}

TEST(Appending, AsksWhenAFilesOnlyPointHasANewHeading) {
    Project project;
    importText(project, "date,level,PZ1\n2021-03-01,90,1\n");
    EXPECT_THAT(errorOf([&] { importText(project, "date,level,PZ1b\n2021-03-08,91,2\n"); }),
                HasSubstr(R"("PZ1". This one has not, and has "PZ1b" in C1)"));
    // Read at the same time, it is another instrument.
    EXPECT_EQ(importText(project, "date,level,PZ2\n2021-03-01,90,7\n").added(), 1U);
}

TEST(Appending, AsksWhenOnlyTheFilesNameTellsTwoInstrumentsApart) {
    Project first;
    importInto(first, {{"PZ1.csv", "date,pressure\n2021-03-01,10\n2021-03-02,11\n2021-03-03,10\n"}});
    const auto append = [&](const char* file, int value, const ReadOptions& options = {}) {
        Project project = first;
        importInto(
            project,
            {{file, fmt::format("date,pressure\n2021-04-01,{0}\n2021-04-02,{0}\n2021-04-03,{0}\n", value)}},
            options);
        return project.record.pointNames();
    };
    EXPECT_THAT(errorOf([&] { append("PZ2.csv", 11); }), HasSubstr("PZ2.csv B2"));
    EXPECT_THAT(errorOf([&] { append("north.csv", 80); }), HasSubstr("another instrument's"));
    EXPECT_THAT(append("PZ2.csv", 11, {.namesakes = Namesakes::Split}),
                ElementsAre("pressure", "PZ2 pressure"));
    EXPECT_THAT(append("export2.csv", 11), ElementsAre("pressure"));
    EXPECT_THAT(append("PZ1.csv", 80), ElementsAre("pressure")); // It may be the dam.
    EXPECT_THAT(append("2021-04.csv", 80), ElementsAre("pressure"));
}

TEST(Appending, FlagsAnInstrumentThatIsRepeatedWithAnotherZero) {
    std::string text = "date,A,Near,Again\n";
    for (int day = 0; day < 40; ++day) {
        const double value = 6 * std::sin(day / 5.0);
        text += fmt::format("{},{:.2f},{:.2f},{:.2f}\n", isoDate(day), value, 0.98 * value,
                            value + (day == 0 ? 34.56 : 3.456));
    }
    Project project;
    importText(project, text);
    EXPECT_EQ(project.record.point("Again").copyOf, "A");
    EXPECT_EQ(project.record.point("Near").copyOf, "");
}

TEST(Appending, RefusesMoreThanAThousandPoints) {
    std::string headings = "date";
    std::string row = "2021-03-01";
    for (int point = 0; point < 1000; ++point) {
        headings += ",P" + std::to_string(point);
        row += ",1.5";
    }
    Project project;
    importText(project, headings + '\n' + row);
    EXPECT_THAT(errorOf([&] { importText(project, "date,Extra\n2021-03-01,1\n"); }), HasSubstr("takes 1000"));
    EXPECT_EQ(project.record.points.size(), 1000U);
}

TEST(PointList, DescribesPoints) {
    const ScratchFolder folder;
    Project project;
    importText(project, "date,A,B\n2021-03-01,1,2\n");

    replaceFile(folder / "bad.csv", {"point,elevation\nA,100\nB,high\n"});
    EXPECT_THAT(errorOf([&] { readPointList(folder / "bad.csv", {}, Progress{}); }),
                HasSubstr("\"high\" in B3"));

    replaceFile(folder / "points.csv",
                {"point;section;chainage;elevation;quantity;direction;unit\n"
                 "a;5;-12,5;1885;displacement;radial;mm\nB;;;;Crack opening;;\nC;1;2;3;;;\n"});
    const auto warning = applyPointList(readPointList(folder / "points.csv", {}, Progress{}), project);
    EXPECT_EQ(project.record.point("A").position, (Position{"5", -12.5, 1885}));
    EXPECT_EQ(project.record.point("A").kind, (PointKind{Quantity::Displacement, Direction::Radial}));
    EXPECT_EQ(project.record.point("B").kind.quantity, Quantity::CrackOpening);
    EXPECT_THAT(warning.value().english(), HasSubstr(": C."));
}

} // namespace
} // namespace plumbline
