#include "core/project/project_file.h"
#include "tests/app/cli/cli_fixture.h"
#include "tests/support/small_dam.h"

namespace plumbline {
namespace {

struct SurveyCli : Cli {
    void SetUp() override { saveProject({.record = smallDam()}, project()); }
};

TEST_F(SurveyCli, ZonesAreStoredUnlessTheRequestIsRefused) {
    const auto zones = json({"zones", "PROJECT", "--k", "2"});
    EXPECT_EQ(zones["k"], 2);
    EXPECT_EQ(zones["zones"].size(), 4U);
    EXPECT_EQ(zones["elbow"].size(), 3U);

    const Outcome refused = call({"zones", "PROJECT", "--k", "9"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, testing::HasSubstr("from 1 to 4"));
    EXPECT_EQ(loadProject(project()).zoning.at(0).k, 2);
}

TEST_F(SurveyCli, AProposedGroupIsATarget) {
    const auto mic = json({"correlate", "PROJECT", "--measure", "mic", "--group-above", "0.9"});
    EXPECT_EQ(mic["matrix"][0][1], mic["matrix"][1][0]);
    EXPECT_EQ(mic["groups"]["G1"], mic["points"]);
    EXPECT_EQ(json({"run", "PROJECT", "--target", "G1", "--recipe", "hst"})["points"].size(), 4U);
    EXPECT_EQ(call({"correlate", "PROJECT", "--measure", "dtw", "--group-above", "0.9"}).status, 2);
}

TEST_F(SurveyCli, ModesAndRemainderSumToTheReading) {
    const auto modes = json({"modes", "PROJECT", "--target", "A"});
    double sum = modes["remainder"]["values"][7];
    for (const auto& mode : modes["modes"]) {
        sum += mode["values"][7].get<double>();
    }
    EXPECT_NEAR(sum, smallDam().point("A").daily().values[7], 1e-9);
    EXPECT_EQ(call({"modes", "PROJECT", "--target", "A", "--count", "0"}).status, 1);
}

TEST_F(SurveyCli, LagsAndRankingsFindThePhysics) {
    const auto lag = json({"lags", "PROJECT", "--target", "A"})["points"][0]["adjusted"];
    EXPECT_LT(lag["cosine"], -0.7);
    EXPECT_LT(lag["lag"], 20);
    for (const char* method : {"mrmr", "relieff"}) {
        const auto ranking =
            json({"rank", "PROJECT", "--target", "A", "--recipe", "htat", "--method", method, "--curve"});
        EXPECT_EQ(ranking["rankings"][0]["factors"][0]["kind"], "hydrostatic");
        EXPECT_EQ(ranking["rankings"][0]["chosen"].size(), ranking["rankings"][0]["curve"]["best"]);
    }
}

} // namespace
} // namespace plumbline
