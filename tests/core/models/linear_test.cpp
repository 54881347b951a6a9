#include "tests/core/models/samples.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

TEST(Linear, RecoversAQuarticFromRawPowersOfANarrowRangeOfDepths) {
    Sample sample = damLikeSample(200);
    const Eigen::ArrayXd x = (sample.table->values.col(0).array() - 80) / 10;
    FactorTable table{sample.days.front()};
    for (int power = 1; power <= 4; ++power) {
        table.append({"H", FactorRole::DepthPower}, (295 + 5 * x).pow(power).matrix());
    }
    sample.table = table;
    sample.targets = 1 + x - 2 * x.cube() + 3 * x.pow(4);
    EXPECT_LT(errorOn(fitWith(*regressorFor("linear"), sample), sample), 1e-6);
}

TEST(Linear, LeavesResidualsOrthogonalToEveryFactor) {
    const Sample sample = damLikeSample(200);
    const Vector residuals = sample.targets - predictionsOf(fitWith(*regressorFor("linear"), sample), sample);
    EXPECT_NEAR(residuals.sum(), 0, 1e-9);
    EXPECT_LT((sample.inputs().colwise().normalized().transpose() * residuals).norm(), 1e-9);
}

TEST(Linear, IgnoresRepeatedAndConstantFactors) {
    const Sample sample = damLikeSample(200);
    FactorTable table = *sample.table;
    table.append({"copy", FactorRole::Temperature}, Vector(3 * table.values.col(2).array() + 7));
    table.append({"stuck", FactorRole::Temperature}, Vector::Constant(200, 0.1));
    const Sample wider{table, sample.days, sample.targets};
    const auto linear = regressorFor("linear");
    EXPECT_TRUE(predictionsOf(fitWith(*linear, wider), wider)
                    .isApprox(predictionsOf(fitWith(*linear, sample), sample), 1e-9));
}

TEST(Linear, SplitsItsPredictionByCause) {
    Sample sample = damLikeSample(200);
    const Vector thermal = -0.5 * sample.table->values.col(2);
    sample.targets = 0.1 * sample.table->values.col(0) + thermal + sample.table->values.col(3);
    const ModelOutput prediction =
        fitWith(*regressorFor("linear"), sample).model->predict(*sample.table, sample.days);
    const Parts& parts = prediction.parts.at(0);
    EXPECT_TRUE(sumOf(parts).isApprox(prediction.mean));
    EXPECT_TRUE(parts.at(FactorKind::Thermal).isApprox(Vector(thermal.array() - thermal.mean()), 1e-9));
}

TEST(Linear, RefusesFewerReadingsThanItHasUnknowns) {
    EXPECT_THAT(errorOf([] { fitWith(*regressorFor("linear"), damLikeSample(5)); }),
                testing::HasSubstr("needs at least 6 readings"));
}

TEST(LastReading, ReturnsThePointsOwnPast) {
    Sample sample = damLikeSample(20);
    const auto regressor = regressorFor("last-reading");
    EXPECT_THAT(errorOf([&] { fitWith(*regressor, sample); }), testing::HasSubstr("previous reading"));
    FactorTable table = *sample.table;
    table.append({"y", FactorRole::OwnPast}, Vector::LinSpaced(20, 1, 20));
    sample.table = table;
    EXPECT_EQ(predictionsOf(fitWith(*regressor, sample), sample), table.values.col(4));
}

} // namespace
} // namespace plumbline
