#include "core/project/project_file.h"
#include "tests/app/cli/cli_fixture.h"
#include "tests/core/watch/watched_dam.h"

namespace plumbline {
namespace {

class CliWatch : public Cli {
protected:
    void SetUp() override {
        plantStep(m_dam.record.point("B"), m_dam.last - 60, 1);
        saveProject({.record = m_dam.record}, project());
        ASSERT_EQ(json({"run", "PROJECT", "--target", "A,B,C"})["run"], "R1");
    }

    Outcome checkOn(Day day) const { return call({"check", "PROJECT", "--as-of", isoDate(day), "--json"}); }

    WatchedDam m_dam;
};

TEST_F(CliWatch, CheckTellsANightlyJobByItsExitStatus) {
    json({"adopt", "PROJECT", "--run", "R1", "--until", isoDate(m_dam.until)});
    EXPECT_EQ(checkOn(m_dam.last - 100).status, 0);

    const Outcome alerted = checkOn(m_dam.last);
    EXPECT_EQ(alerted.status, 3);
    const auto worst = nlohmann::json::parse(alerted.out)["points"][0];
    EXPECT_EQ(worst["point"], "B");
    EXPECT_EQ(worst["status"], "alert");
    EXPECT_EQ(worst["scope"], "point");
    EXPECT_NEAR(parseIsoDate(worst["since"].get<std::string>()), m_dam.last - 60, 7);
}

TEST_F(CliWatch, AdoptRefusesToAbsorbADepartureUnasked) {
    const std::string before = projectRevision(project());
    const Outcome refused = call({"adopt", "PROJECT", "--run", "R1"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, testing::HasSubstr("B: The readings jumped"));
    EXPECT_EQ(projectRevision(project()), before);

    EXPECT_EQ(json({"adopt", "PROJECT", "--run", "R1", "--accept"})["accepted"][0]["point"], "B");
    EXPECT_EQ(checkOn(m_dam.last).status, 0);
    EXPECT_EQ(checkOn(m_dam.last + 60).status, 4);
}

} // namespace
} // namespace plumbline
