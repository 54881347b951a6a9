#include "core/modes/decomposition.h"
#include "tests/core/modes/signals.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

#include <numeric>

namespace plumbline {
namespace {

std::vector<Index> rowsFrom(Index first, Index count) {
    std::vector<Index> rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

TEST(CausalSmvmd, KeepsEachToneInItsOwnMode) {
    const ModePlan plan = planModes(damLikeSignal(0.05), {.method = Decomposition::Smvmd, .count = 3}, {});
    const std::array periods{365.25, 14.0, 5.0};
    for (int mode = 0; mode < 3; ++mode) {
        const Vector input = tone(1000, periods[mode]);
        const Vector output = causalModes(plan, input, rowsFrom(270, 730), {})[mode];
        EXPECT_NEAR(output.dot(input.tail(730)) / input.tail(730).squaredNorm(), 1, 0.1) << "mode " << mode;
    }
}

using Decompositions = testing::TestWithParam<Decomposition>;
INSTANTIATE_TEST_SUITE_P(Each, Decompositions,
                         testing::Values(Decomposition::Smvmd, Decomposition::Memd, Decomposition::Emd));

TEST_P(Decompositions, SumToTheReadings) {
    const Matrix signal = damLikeSignal(0.05);
    const ModePlan plan = planModes(signal.topRows(500), {GetParam()}, {});
    EXPECT_NO_THROW(plan.checkIntact());
    EXPECT_EQ(plan.modeCount, 4);
    EXPECT_TRUE(sumOf(wholeSeriesModes(plan, signal, {})).isApprox(signal, 1e-12));
    const std::vector<Index> rows{0, 1, 2, 9, 300, 730};
    EXPECT_TRUE(sumOf(causalModes(plan, signal, rows, {})).isApprox(signal(rows, Eigen::all), 1e-12));
}

TEST_P(Decompositions, ReadNoLaterRowEvenAcrossAnOpenGap) {
    Matrix signal = damLikeSignal(0.05);
    signal.col(1).segment(395, 20).setConstant(missing);
    signal.col(2).head(405).setConstant(missing);
    const ModePlan plan = planModes(signal.topRows(300), {GetParam()}, {});
    const std::vector<Index> rows = rowsFrom(398, 3);
    const std::vector<Matrix> before = causalModes(plan, signal, rows, {});
    EXPECT_NEAR(sumOf(before)(2, 1), signal(394, 1), 1e-10);

    signal.bottomRows(signal.rows() - 401).array() += 50;
    const std::vector<Matrix> after = causalModes(plan, signal, rows, {});
    for (int mode = 0; mode < plan.modeCount; ++mode) {
        EXPECT_EQ(after[mode].leftCols(2), before[mode].leftCols(2));
        EXPECT_TRUE(after[mode].col(2).array().isNaN().all());
    }
}

TEST_P(Decompositions, CopeWithAConstantAndRefuseAShortRecord) {
    const Matrix constant = Matrix::Constant(80, 2, 7);
    const ModePlan plan = planModes(constant, {GetParam()}, {});
    EXPECT_NEAR(sumOf(causalModes(plan, constant, rowsFrom(79, 1), {}))(0, 0), 7, 1e-10);
    EXPECT_THAT(errorOf([] { planModes(Matrix::Zero(20, 1), {GetParam()}, {}); }),
                testing::HasSubstr("at least 60 days"));
}

} // namespace
} // namespace plumbline
