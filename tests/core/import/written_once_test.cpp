#include "tests/core/import/importing.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(WrittenOnce, ADateThatIsWrittenOnceGoesOnForTheNamesUnderIt) {
    const std::multiset<std::string> expected{
        "2022-01-15,IP1 X,1.5", "2022-01-15,IP1 Y,2.5", "2022-01-15,IP2 X,5.0", "2022-01-15,IP2 Y,6.0",
        "2022-02-15,IP1 X,3.0", "2022-02-15,IP1 Y,4.0", "2022-02-15,IP2 X,7.0", "2022-02-15,IP2 Y,8.0"};
    const char* withCounterAndGap = "No,Date,Point,X,Y\n1,2022-01-15,IP1,1.5,2.5\n2,,IP2,5,6\n"
                                    "3,2022-02-15,IP1,3,4\n4,,IP3,,\n5,,IP2,7,8\n";
    for (const char* text : {
             "Date,Point,X,Y\n2022-01-15,IP1,1.5,2.5\n,IP2,5,6\n2022-02-15,IP1,3,4\n,IP2,7,8\n,Mean,4,5\n",
             withCounterAndGap,
             "X,Y,Point,Date\n1.5,2.5,IP1,2022-01-15\n,,,\n5,6,IP2,\n3,4,IP1,2022-02-15\n7,8,IP2,\n",
             "Point,Axis,2022-01-15,2022-02-15\nIP1,X,1.5,3\n,Y,2.5,4\nIP2,X,5,7\n,Y,6,8\n",
             "Point,Date,X,Y\nIP1,2022-02-15,3,4\nIP2,,7,8\n\nIP1,2022-01-15,1.5,2.5\nIP2,,5,6\n",
         }) {
        Project project;
        importText(project, text);
        EXPECT_EQ(readingsOf(project), expected) << text;
    }
}

TEST(WrittenOnce, ADateMayStandOverSeveralColumns) {
    Project project;
    importText(project, "Point,2022-01-15,,2022-02-15,\n,X,Y,X,Y\nIP1,1,2,3,4\nIP2,5,6,7,8\n");
    importText(project, "Point,2022-03-15,\n,X,Y\nIP1,9,10\nIP2,11,12\n");
    EXPECT_THAT(familiesOf(project),
                ElementsAre(ElementsAre("X IP1", "X IP2"), ElementsAre("Y IP1", "Y IP2")));
    EXPECT_THAT(*project.record.point("Y IP1").readings.values, ElementsAre(2, 4, 10));
    EXPECT_THAT(*project.record.point("X IP2").readings.values, ElementsAre(5, 7, 11));
}

TEST(WrittenOnce, ADateAtTheFootOfItsRowsIsNotGivenToTheNext) {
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

TEST(WrittenOnce, ADateThatIsMissingNowAndThenDoesNotGoOn) {
    Project project;
    const ImportReport report =
        importText(project, "Date,Point,Value\n2022-01-15,P1,1\n2022-01-15,P2,2\n,P1,3\n2022-02-15,P2,4\n");
    EXPECT_EQ(report.added(), 3U);
    EXPECT_THAT(omissionsOf(report), ElementsAre(HasSubstr("no-date")));
}

TEST(WrittenOnce, ANameThatIsWrittenOnceGoesOnForTheRowsUnderIt) {
    Project project;
    importText(project, "Point,Date,Value\nP1,2022-01-01,1\n,2022-01-02,2\n,2022-01-03,3\n"
                        "P2,no date,4\n,2022-01-02,5\n,2022-01-03,6\n");
    EXPECT_THAT(*project.record.point("P1").readings.values, ElementsAre(1, 2, 3));
    EXPECT_THAT(*project.record.point("P2").readings.values, ElementsAre(5, 6));

    const ImportReport forgotten =
        importText(project, "Point,Date,Value\nP1,2022-02-01,1\n,2022-02-02,2\nP2,2022-02-01,3\n");
    EXPECT_EQ(forgotten.added(), 2U);
}

} // namespace
} // namespace plumbline
