#include "core/project/project_file.h"
#include "tests/app/cli/cli_fixture.h"
#include "tests/support/small_dam.h"

#include <fstream>

namespace plumbline {
namespace {

TEST_F(Cli, DrawsAFigureOrItsValuesWithNoDisplay) {
    const Record record = smallDam();
    saveProject({.record = record}, project());
    json({"figure", "PROJECT", "map", "--out", scratch("map.svg")});
    EXPECT_GT(std::filesystem::file_size(scratch("map.svg")), 1000U);

    const std::string day = isoDate(record.span()->last);
    json({"figure", "PROJECT", "readings", "--point", "b", "--from", day, "--out", scratch("b.csv")});
    std::ifstream values(scratch("b.csv"));
    std::string line;
    std::getline(std::getline(values, line), line);
    EXPECT_THAT(line, testing::HasSubstr(",B," + day + ","));
}

TEST_F(Cli, SaysWhyAFigureCannotBeDrawn) {
    saveProject({.record = smallDam()}, project());
    const std::string out = scratch("out.pdf");
    EXPECT_EQ(call({"figure", "PROJECT", "pie", "--out", out}).status, 2);
    const Outcome untrained = call({"figure", "PROJECT", "normal-plot", "--out", out});
    EXPECT_EQ(untrained.status, 1);
    EXPECT_THAT(untrained.err, testing::HasSubstr("Train a model"));
    EXPECT_FALSE(std::filesystem::exists(out));
}

TEST_F(Cli, TheReportRemembersItsChoicesOnlyWhenAsked) {
    saveProject({.record = smallDam()}, project());
    const std::string out = scratch("report.pdf");
    EXPECT_EQ(
        json({"report", "PROJECT", "--out", out, "--points", "A,B", "--sections", "readings"})["figures"], 4);
    EXPECT_EQ(loadProject(project()).report, ReportChoices{});
    json({"report", "PROJECT", "--out", out, "--points", "A", "--sections", "readings", "--remember"});
    EXPECT_EQ(json({"report", "PROJECT", "--out", out})["figures"], 2);
}

TEST_F(Cli, TheReportNeverOverwritesTheProject) {
    saveProject({.record = smallDam()}, project());
    EXPECT_EQ(call({"report", "PROJECT", "--out", "PROJECT"}).status, 1);
    EXPECT_EQ(loadProject(project()).record.points.size(), 4U);
}

} // namespace
} // namespace plumbline
