#include "core/project/project_file.h"
#include "tests/app/cli/cli_fixture.h"

#include <hdf5.h>

#include <fstream>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CliEdit : public Cli {
protected:
    void SetUp() override {
        importText("date,level,A,B/1\n2021-03-01,90,1,2\n2021-03-02,91,3,5\n2021-03-03,92,4,9\n");
    }

    void importText(const std::string& text) const {
        std::ofstream(scratch("table.csv")) << text;
        json({"import", scratch("table.csv"), "--into", "PROJECT"});
    }
    void edit(std::vector<std::string> words) const {
        words.insert(words.begin(), {"edit", "PROJECT"});
        json(words);
    }
    std::string readings() const { return call({"export", "PROJECT", "readings"}).out; }
};

TEST_F(CliEdit, ADerivedPointFollowsCorrectionsAndImports) {
    edit({"derive", "D", "[B/1] - max([A], 2) + 0 * [level]"});
    edit({"reading", "a", "2021-03-02", "-2.5"});
    importText("date,A,B/1\n2021-03-04,5,6\n");
    EXPECT_THAT(readings(), HasSubstr("2021-03-02,D,3.0\n2021-03-03,D,5.0\n2021-03-04,D,1.0\n"));
    EXPECT_THAT(call({"export", "PROJECT", "log"}).out, HasSubstr("corrected from 3 to -2.5"));
}

TEST_F(CliEdit, DescribesMasksAndRetiresSeveralSeries) {
    edit({"describe", "A,B/1", "--set", "quantity=seepage", "--set", "elevation=12,5"});
    edit({"mask", "A,level", "2021-03-02", "2021-03-03", "--note", "Ice"});
    edit({"unmask", "level", "2021-03-01", "2021-03-31"});
    edit({"replacement", "B/1", "2021-03-03", "-1"});
    edit({"event", "2021-03-02", "Flood"});
    edit({"retire", "A", "2021-04-01"});
    edit({"line", "Drains", "B/1,A"});
    edit({"dam", "--set", "type=embankment"});
    const Record record = loadProject(project()).record;
    EXPECT_THAT(record.point("A").daily().values, ElementsAre(1));
    EXPECT_THAT(record.point("B/1").daily().values, ElementsAre(2, 5, 10));
    EXPECT_EQ(record.point("B/1").position.elevation, 12.5);
    EXPECT_TRUE(record.loads.at(0).masks.empty());
    EXPECT_EQ(record.point("A").retired, parseIsoDate("2021-04-01"));
    EXPECT_THAT(record.lines.at(0).points, ElementsAre("B/1", "A"));
    EXPECT_EQ(record.damType, DamType::Embankment);
}

TEST_F(CliEdit, WrongWordsAreWrongUsageAndBrokenRulesFailuresAndNeitherChangesAnything) {
    const std::string before = fileContent(project());
    for (const auto& [words, status] : std::vector<std::pair<std::vector<std::string>, int>>{
             {{"polish", "A"}, 2},
             {{"rename", "A"}, 2},
             {{"reading", "A", "2021-13-01", "1"}, 2},
             {{"reading", "A", "2021-03-01", "1,000"}, 2},
             {{"role", "A", "skip"}, 2},
             {{"rename", "A", "level"}, 1},
             {{"delete", "C"}, 1},
             {{"role", "A", "level"}, 1},
             {{"mask", "A,C", "2021-03-01", "2021-03-01"}, 1},
             {{"delete-run", "R1"}, 1}}) {
        std::vector<std::string> all{"edit", "PROJECT"};
        all.insert(all.end(), words.begin(), words.end());
        EXPECT_EQ(call(all).status, status) << words.front() << ' ' << words.back();
    }
    EXPECT_EQ(fileContent(project()), before);
}

TEST_F(CliEdit, Hdf5HasAGroupForEachSeries) {
    edit({"describe", "B/1", "--set", "chainage=-12"});
    json({"export", "PROJECT", "hdf5", "--out", scratch("dam.h5")});
    const hid_t file = H5Fopen(scratch("dam.h5").c_str(), H5F_ACC_RDONLY, H5P_DEFAULT);
    const auto valuesAt = [file](const char* path) {
        std::vector<double> values(3);
        H5Dread(H5Dopen2(file, path, H5P_DEFAULT), H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT,
                values.data());
        return values;
    };
    EXPECT_THAT(valuesAt("/points/B∕1/value"), ElementsAre(2, 5, 9));
    EXPECT_THAT(valuesAt("/loads/level/time"), ElementsAre(1'614'556'800, 1'614'643'200, 1'614'729'600));
    double chainage = 0;
    H5Aread(H5Aopen_by_name(file, "/points/B∕1", "chainage", H5P_DEFAULT, H5P_DEFAULT), H5T_NATIVE_DOUBLE,
            &chainage);
    EXPECT_EQ(chainage, -12);
    H5close();
}

} // namespace
} // namespace plumbline
