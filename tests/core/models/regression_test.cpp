#include "core/base/random.h"
#include "core/models/regression.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

/// The first column mimics the next two together, so it enters first and becomes superfluous later.
/// The expected figures are those of statsmodels 0.13.5's OLS; its squared t values gave the stepwise
/// choices.
class FixedCase : public testing::Test {
protected:
    FixedCase() {
        const Eigen::ArrayXd i = Eigen::ArrayXd::LinSpaced(60, 0, 59);
        const Eigen::ArrayXd a = 100 + 20 * (0.3 * i).sin();
        const Eigen::ArrayXd b = 10 * (0.71 * i).cos();
        columns.array() << 0.1 * a + 0.2 * b + 0.9 * (2.3 * i).sin(), a, b, (1.1 * i).cos(), i / 100, a * a;
        readings = 3 + 0.1 * a + 0.2 * b + 1.5 * i / 100 + 0.4 * (i * i).sin();
    }

    Matrix columns{60, 6};
    Vector readings;
};

TEST_F(FixedCase, HasTheStatisticsThatStatsmodelsGives) {
    const Regression fit = regress(columns, readings);
    const std::array coefficients{-1.348327796,   0.06237992029, 0.1821390906,    0.1899457221,
                                  -0.01139521125, 1.803852177,   -0.0004499074791};
    const std::array errors{2.481692492,  0.05612011082, 0.05062526391,  0.01232409408,
                            0.0504347036, 0.2121863236,  0.0002509648298};
    for (Index i = 0; i < std::ssize(errors); ++i) {
        EXPECT_NEAR(fit.coefficients[i] / coefficients[i], 1, 1e-8);
        EXPECT_NEAR(fit.standardErrors[i] / errors[i], 1, 1e-8);
    }
    EXPECT_NEAR(fit.r, 0.99165267855151, 1e-11);
    EXPECT_NEAR(fit.s, 0.27598657791162, 1e-11);
    EXPECT_NEAR(fit.f, 522.4961021703, 1e-7);
}

TEST_F(FixedCase, StepwiseRegressionChoosesAsStatsmodelsDoes) {
    EXPECT_THAT(stepwiseColumns(columns, readings, {4, 3.9}), ElementsAre(1, 2, 4));
    EXPECT_THAT(stepwiseColumns(columns, readings, {4, 0}), ElementsAre(0, 1, 2, 4));
    EXPECT_THAT(stepwiseColumns(columns, readings, {60, 50}), ElementsAre(0));
    EXPECT_THAT(stepwiseColumns(columns, readings, {0.5, 0.5}), ElementsAre(0, 1, 2, 4, 5));
}

TEST(Stepwise, KeepsOnlyColumnsThatEarnTheirPlaceAndNeverACopy) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Random random(Seed{seed});
        Matrix columns = Matrix::NullaryExpr(80, 9, [&] { return random.normal(); });
        columns.col(7) = 3 * columns.col(0);
        columns.col(8).setConstant(5);
        const Vector readings =
            columns.col(0) + 0.3 * columns.col(1) + Vector::NullaryExpr(80, [&] { return random.normal(); });
        const Regression fit =
            regress(Matrix(columns(Eigen::all, stepwiseColumns(columns, readings, {4, 3.9}))), readings);
        const Index kept = fit.coefficients.size() - 1;
        ASSERT_GE(kept, 1);
        EXPECT_GE((fit.coefficients.array() / fit.standardErrors.array()).square().tail(kept).minCoeff(), 3.9)
            << seed;
    }
}

} // namespace
} // namespace plumbline
