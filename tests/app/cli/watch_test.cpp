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
    EXPECT_THAT(refused.err, testing::HasSubstr("B: The readings stepped"));
    EXPECT_EQ(projectRevision(project()), before);

    EXPECT_EQ(json({"adopt", "PROJECT", "--run", "R1", "--accept"})["accepted"][0]["point"], "B");
    EXPECT_EQ(checkOn(m_dam.last).status, 0);
    EXPECT_EQ(checkOn(m_dam.last + 60).status, 4);
}

TEST_F(CliWatch, AProjectWithNothingSetUpIsNotWatched) {
    const Outcome outcome = checkOn(m_dam.last);
    EXPECT_EQ(outcome.status, 4);
    EXPECT_THAT(outcome.err, testing::HasSubstr("path"));
    EXPECT_EQ(call({"check", scratch("mistyped.plumb")}).status, 1);
}

TEST_F(CliWatch, AnAcknowledgedIncidentStandsButIsNoLongerNew) {
    json({"adopt", "PROJECT", "--run", "R1", "--until", isoDate(m_dam.until)});
    const std::vector<std::string> onlyNew{"check", "PROJECT", "--as-of", isoDate(m_dam.last), "--only-new"};
    const auto incident = nlohmann::json::parse(checkOn(m_dam.last).out)["incidents"].at(0);
    EXPECT_EQ(incident["points"], nlohmann::json::array({"B"}));
    EXPECT_EQ(incident["grade"], 3);
    EXPECT_EQ(call(onlyNew).status, 3);

    json(
        {"acknowledge", "PROJECT", "--point", "b", "--note", "Wire knocked", "--as-of", isoDate(m_dam.last)});
    EXPECT_EQ(call(onlyNew).status, 0);
    const Outcome after = checkOn(m_dam.last);
    EXPECT_EQ(after.status, 3);
    EXPECT_EQ(nlohmann::json::parse(after.out)["points"][0]["new"], false);

    EXPECT_EQ(json({"withdraw", "PROJECT", "--point", "B"})["points"][0], "B");
    EXPECT_EQ(checkOn(m_dam.last).status, 0);
}

TEST_F(CliWatch, LimitsAreProposedSetListedAndCleared) {
    EXPECT_EQ(json({"limits", "PROJECT", "--point", "all", "--propose", "probability", "--dry-run"})["limits"]
                  .size(),
              12);
    EXPECT_TRUE(json({"limits", "PROJECT"})["limits"].empty());

    json({"limits", "PROJECT", "--point", "A,C", "--upper", "-100", "--grade", "2"});
    EXPECT_EQ(json({"limits", "PROJECT", "--point", "C"})["limits"][0]["upper"], -100);
    EXPECT_EQ(nlohmann::json::parse(checkOn(m_dam.last).out)["points"][0]["grade"], 2);
    EXPECT_THAT(call({"limits", "PROJECT", "--point", "A", "--upper", "0"}).err,
                testing::HasSubstr("mildest"));
    EXPECT_EQ(call({"limits", "PROJECT", "--upper", "0"}).status, 2);
    EXPECT_TRUE(json({"limits", "PROJECT", "--point", "all", "--clear"})["limits"].empty());
}

TEST_F(CliWatch, ExportsWhatTheAdoptedModelsPredict) {
    json({"adopt", "PROJECT", "--run", "R1", "--until", isoDate(m_dam.until), "--leave-out", "B,C"});
    const std::string text = call({"export", "PROJECT", "watch"}).out;
    const DailySeries judged = m_dam.record.point("A").daily({m_dam.until + 1, latestDay});
    EXPECT_THAT(text, testing::StartsWith("date,point,measured,predicted,lower,upper\n" +
                                          isoDate(judged.days[0]) + ",A,"));
    EXPECT_EQ(std::ranges::count(text, '\n'), judged.size() + 1);
}

} // namespace
} // namespace plumbline
