#include "core/project/project_file.h"
#include "tests/app/cli/cli_fixture.h"

#include <fstream>

namespace plumbline {
namespace {

using testing::HasSubstr;

class CliOnExample : public Cli {
protected:
    void SetUp() override { ASSERT_EQ(call({"example", "gravity", "--into", "PROJECT"}).status, 0); }
};

TEST_F(CliOnExample, StoresListsAndExportsARun) {
    const auto run = json({"run", "PROJECT", "--target", "yz16-1,DC23-2", "--recipe", "hst"});
    EXPECT_EQ(run["points"][0]["point"], "YZ16-1");
    EXPECT_EQ(run["points"][1]["test"]["n"], 293);
    EXPECT_EQ(json({"runs", "PROJECT"})["runs"][0]["points"], run["points"]);

    const std::string csv = call({"export", "PROJECT", "predictions", "--run", run["run"]}).out;
    EXPECT_THAT(csv, testing::StartsWith("date,point,period,measured,predicted,lower,upper"));
    EXPECT_THAT(csv, HasSubstr("2022-12-31,DC23-2,test,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 1 + 2 * 1461);
}

TEST_F(CliOnExample, ImportedPredictionsAreTestedOnlyWhereTheirPeriodSays) {
    ASSERT_EQ(call({"edit", "PROJECT", "rename", "DC23-2", "Strain"}).status, 0);
    const auto run = json({"run", "PROJECT", "--target", "YZ16-1,Strain", "--recipe", "hst"});
    std::ofstream(scratch("theirs.csv"))
        << call({"export", "PROJECT", "predictions", "--run", run["run"]}).out;
    const auto test = json({"import-run", "PROJECT", scratch("theirs.csv")})["points"][0]["test"];
    EXPECT_EQ(test["n"], 293);
    EXPECT_NEAR(test["rmse"].get<double>(), run["points"][0]["test"]["rmse"].get<double>(), 1e-4);
}

TEST_F(CliOnExample, RunsAPrintedRecipeFile) {
    std::ofstream(scratch("mine.json")) << call({"recipes", "htt"}).out;
    const auto fromFile = json(
        {"run", "PROJECT", "--target", "YZ16-1", "--recipe", scratch("mine.json"), "--set", "factors=hst"});
    EXPECT_EQ(fromFile["points"],
              json({"run", "PROJECT", "--target", "YZ16-1", "--recipe", "hst"})["points"]);
}

TEST_F(CliOnExample, FailuresNameTheCauseAndChangeNothing) {
    const std::string before = projectRevision(project());
    const auto expectFailure = [this](int status, const std::string& cause,
                                      const std::vector<std::string>& words) {
        const Outcome outcome = call(words);
        EXPECT_EQ(outcome.status, status) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    };
    expectFailure(1, "no point \"Q\"", {"run", "PROJECT", "--target", "Q"});
    expectFailure(1, "mimo-pso-lssvm", {"run", "PROJECT", "--target", "all", "--recipe", "best"});
    expectFailure(1, "already exists", {"example", "arch", "--into", "PROJECT"});
    expectFailure(2, "--target", {"run", "PROJECT"});
    expectFailure(2, "YYYY-MM-DD", {"run", "PROJECT", "--target", "all", "--test-from", "1/2/2022"});
    expectFailure(2, "recipes", {"train"});
    EXPECT_EQ(projectRevision(project()), before);
}

class CliOnRealDam : public Cli {
protected:
    void SetUp() override {
        if (!icoldWorkbook()) {
            GTEST_SKIP() << "The ICOLD workbook is absent";
        }
        const Outcome imported =
            call({"import", pathText(*icoldWorkbook()), "--into", "PROJECT", "--level", "Water_Level",
                  "--air", "Tb", "--skip", "Ta,Rainfall", "--base-level", "195"});
        ASSERT_EQ(imported.status, 0) << imported.err;
    }

    nlohmann::json pendulums(const std::string& recipe, int firstYear) const {
        return json({"run", "PROJECT", "--target", "CB2_236_196,CB3_195_161", "--recipe", recipe,
                     "--test-from", std::to_string(firstYear) + "-01-01", "--test-to",
                     std::to_string(firstYear + 2) + "-12-31"})["points"];
    }
};

TEST_F(CliOnRealDam, HstAgreesWithStatsmodels) {
    for (const auto& [year, crest, foundation] :
         {std::tuple{2006, 2.7168, 1.5920}, {2008, 2.9828, 0.6318}, {2010, 2.8390, 0.6850}}) {
        const auto points = pendulums("hst", year);
        EXPECT_NEAR(points[0]["test"]["rmse"], crest, 1e-4) << year;
        EXPECT_NEAR(points[1]["test"]["rmse"], foundation, 1e-4) << year;
    }
}

TEST_F(CliOnRealDam, TheRecommendedModelHasAtMostTwoFifthsOfHstsErrorAndAnHonestBand) {
    double logarithms = 0;
    double readings = 0;
    double covered = 0;
    for (const int year : {2006, 2008, 2010}) {
        const auto hst = pendulums("hst", year);
        const auto ours = pendulums("recommended", year);
        for (const int point : {0, 1}) {
            const auto& test = ours[point]["test"];
            logarithms += std::log(test["rmse"].get<double>() / hst[point]["test"]["rmse"].get<double>());
            readings += test["n"].get<double>();
            covered += test["n"].get<double>() * test["coverage"].get<double>();
            EXPECT_GE(test["coverage"], 0.85) << year;
        }
    }
    EXPECT_LE(std::exp(logarithms / 6), 0.4);
    EXPECT_THAT(covered / readings, testing::AllOf(testing::Ge(0.9), testing::Lt(1)));
}

TEST_F(CliOnRealDam, TheJointModelBeatsHstAtTheCrest) {
    const auto points = pendulums("mimo-pso-lssvm", 2008);
    EXPECT_LT(points[0]["test"]["rmse"], 2.9828);
    EXPECT_EQ(points[1]["test"]["n"], 140);
}

} // namespace
} // namespace plumbline
