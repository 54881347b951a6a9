#include "core/base/random.h"
#include "core/screening/mrmr.h"
#include "core/screening/relieff.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

Matrix uniformFactors(Index rows, Index columns) {
    Random random({3});
    return Matrix::NullaryExpr(rows, columns, [&] { return random.uniform(); });
}

TEST(MutualInformation, OfCorrelatedGaussiansIsNearItsTrueValue) {
    Random random({1});
    const Matrix normal = Matrix::NullaryExpr(1461, 2, [&] { return random.normal(); });
    EXPECT_NEAR(mutualInformation(normal.col(0), 0.8 * normal.col(0) + 0.6 * normal.col(1)), 0.48, 0.05);
}

TEST(MutualInformation, OfASeriesWithItselfIsTheLogarithmOfTheBins) {
    const Vector x = uniformFactors(1000, 1);
    EXPECT_NEAR(mutualInformation(x, x), std::log(10), 1e-12);
}

TEST(Mrmr, PowersTieAndThenRankBelowNoiseButAboveAConstant) {
    const Matrix drawn = uniformFactors(1000, 3);
    const Eigen::ArrayXd h = drawn.col(0);
    Matrix factors(1000, 5);
    factors << Vector::Ones(1000), h.matrix(), h.square().matrix(), drawn.col(1), drawn.col(2);
    const Ranking ranking = rankByMrmr(factors, 2 * drawn.col(0) + drawn.col(2));
    EXPECT_THAT(ranking.order, ElementsAre(1, 4, 3, 2, 0));
    EXPECT_EQ(ranking.relevance[0], ranking.relevance[3]);
    EXPECT_EQ(ranking.redundancy[0], 0);
    EXPECT_DOUBLE_EQ(ranking.redundancy[1], mutualInformation(drawn.col(2), drawn.col(0)));
}

TEST(Relieff, FindsALinearAndAWavyFactor) {
    const Matrix factors = uniformFactors(800, 5);
    const Vector y = 2 * factors.col(0).array() + 0.5 * (6 * factors.col(1).array()).sin();
    const Ranking ranking = rankByRelieff(factors, y, {});
    EXPECT_EQ(ranking.order[0], 0);
    EXPECT_EQ(ranking.order[1], 1);
    const std::vector expected{0.044, 0.020, -0.014, -0.014, -0.014};
    EXPECT_THAT(ranking.relevance, testing::Pointwise(testing::DoubleNear(0.007), expected));
}

TEST(Relieff, RanksAConstantBelowNegativeWeights) {
    Matrix factors = uniformFactors(200, 3);
    factors.col(0).setConstant(4);
    const Ranking ranking = rankByRelieff(factors, factors.col(2), {});
    EXPECT_THAT(ranking.order, ElementsAre(2, 1, 0));
    EXPECT_LT(ranking.relevance[1], 0);
}

TEST(Relieff, StaysFiniteOnAConstantTargetAndOnTwoRows) {
    EXPECT_TRUE(asVector(rankByRelieff(uniformFactors(30, 2), Vector::Ones(30), {}).relevance).allFinite());
    EXPECT_TRUE(asVector(rankByRelieff(uniformFactors(2, 2), Vector{{0, 1}}, {}).relevance).allFinite());
}

} // namespace
} // namespace plumbline
