#include "tests/app/cli/cli_fixture.h"

namespace plumbline {
namespace {

TEST_F(Cli, ComparesRunsOnTheirCommonReadings) {
    json({"example", "gravity", "--into", "PROJECT"});
    EXPECT_THAT(call({"compare", "PROJECT"}).err, testing::HasSubstr("no runs to compare"));
    const auto hst = json({"run", "PROJECT", "--target", "all", "--recipe", "hst"}).at("points").at(0);
    const std::string point = hst.at("point");
    json({"run", "PROJECT", "--target", point, "--recipe", "htat"});

    const auto result = json({"compare", "PROJECT", "--runs", "R1,R2", "--point", point}).at("points").at(0);
    EXPECT_EQ(result.at("runs").at(0).at("test").at("rmse"), hst.at("test").at("rmse"));
    EXPECT_EQ(result.at("runs").at(1).at("reference"), "R1");
    EXPECT_EQ(result.at("diebold_mariano").at(0).at("statistic") > 0,
              result.at("runs").at(1).at("improvement") > 0);

    EXPECT_THAT(call({"compare", "PROJECT", "--summary"}).out, testing::HasSubstr("Test RMSE of each point"));
    EXPECT_THAT(call({"compare", "PROJECT", "--runs", "R2"}).err, testing::HasSubstr("recipe \"hst\""));
    EXPECT_EQ(call({"compare", "PROJECT", "--runs", "R1,R9"}).status, 1);
}

TEST_F(Cli, BacktestsRecipesAgainstHst) {
    json({"example", "gravity", "--into", "PROJECT"});
    const auto recipes =
        json({"backtest", "PROJECT", "--target", "YZ15-1,YZ16-1", "--years", "1"}).at("recipes");
    EXPECT_EQ(recipes.at(0).at("recipe"), "recommended");
    EXPECT_LT(recipes.at(0).at("relative_rmse"), 1);
    EXPECT_EQ(recipes.at(1).at("relative_rmse"), 1);
    ASSERT_EQ(recipes.at(0).at("cases").size(), 2);

    const auto one = recipes.at(0).at("cases").at(0);
    EXPECT_EQ(one.at("from"), "2022-01-01");
    const auto run = json({"run", "PROJECT", "--target", "YZ15-1,YZ16-1", "--test-from", one.at("from"),
                           "--test-to", one.at("to")});
    EXPECT_EQ(run.at("points").at(0).at("test").at("rmse"), one.at("rmse"));
    EXPECT_EQ(json({"compare", "PROJECT"}).at("means").at(0).at("points"), 2);
    EXPECT_EQ(call({"backtest", "PROJECT", "--target", "all", "--recipes", "nonsense"}).status, 1);
}

} // namespace
} // namespace plumbline
