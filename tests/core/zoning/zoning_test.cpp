#include "core/base/random.h"
#include "core/zoning/dtw.h"
#include "core/zoning/k_means.h"
#include "core/zoning/mic.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

double squareOf(const Vector& x, const Vector& y, std::optional<Index> band = {}) {
    const std::vector first = toStdVector(x);
    const std::vector second = toStdVector(y);
    return squaredDtw(std::array{SeriesPair{first, second}}, {}, band).front();
}

double textbookSquare(const Vector& x, const Vector& y, Index band = 1000) {
    Matrix table = Matrix::Constant(x.size() + 1, y.size() + 1, std::numeric_limits<double>::infinity());
    table(0, 0) = 0;
    for (Index i = 0; i < x.size(); ++i) {
        for (Index j = std::max<Index>(0, i - band); j < std::min(y.size(), i + band + 1); ++j) {
            table(i + 1, j + 1) =
                std::pow(x[i] - y[j], 2) + std::min({table(i, j), table(i + 1, j), table(i, j + 1)});
        }
    }
    return table(x.size(), y.size());
}

Matrix noise(Index rows, Index columns, Random& random) {
    return Matrix::NullaryExpr(rows, columns, [&] { return random.normal(); });
}

/// Column i has the amplitude of group i % 3.
Matrix plantedGroups() {
    Random random({4});
    Matrix series = 0.3 * noise(90, 12, random);
    const Vector wave = Vector::LinSpaced(90, 0, 12).array().sin();
    for (Index i = 0; i < series.cols(); ++i) {
        series.col(i) += (2.0 + 6.0 * (i % 3)) * wave;
    }
    return series;
}

TEST(Dtw, ForgivesARepeatedSample) {
    EXPECT_EQ(squareOf(Vector{{1, 2, 3}}, Vector{{1, 2, 2, 3}}), 0);
}

TEST(Dtw, WithinABandOfZeroIsEuclidean) {
    Random random({1});
    const Matrix series = noise(40, 2, random);
    EXPECT_NEAR(squareOf(series.col(0), series.col(1), 0), (series.col(0) - series.col(1)).squaredNorm(),
                1e-10);
}

TEST(Dtw, MatchesTheRecurrenceAndStaysAboveItsFloor) {
    Random random({2});
    for (int trial = 0; trial < 200; ++trial) {
        const Vector x = noise(1 + random.index(25), 1, random) * random.uniform(0.1, 4);
        const Vector y = noise(1 + random.index(25), 1, random).array() + 3 * random.normal();
        const Index band = std::abs(x.size() - y.size()) + random.index(4);
        EXPECT_NEAR(squareOf(x, y), textbookSquare(x, y), 1e-9);
        EXPECT_NEAR(squareOf(x, y, band), textbookSquare(x, y, band), 1e-9);
        EXPECT_LE(squaredDtwFloor(x, y), squareOf(x, y) + 1e-9);
    }
}

TEST(Dtw, KeepsEachPairInItsOwnLane) {
    Random random({3});
    const Matrix series = noise(31, 7, random);
    const Matrix expected = Matrix::NullaryExpr(
        7, 7, [&](Index i, Index j) { return std::sqrt(textbookSquare(series.col(i), series.col(j))); });
    EXPECT_TRUE(dtwMatrix(series, {}).isApprox(expected, 1e-12));
}

TEST(KMeans, FindsThreePlantedGroupsAtTheElbow) {
    const std::vector<Clustering> found =
        dtwKMeans(plantedGroups(), std::array{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {}, {});
    std::vector<double> errors(found.size());
    std::ranges::transform(found, errors.begin(), &Clustering::error);
    EXPECT_EQ(elbowOf(errors), 3);
    EXPECT_THAT(found[2].labels, testing::ElementsAre(0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2));
    EXPECT_EQ(dtwKMeans(plantedGroups(), std::array{7}, {}, {}).front().labels, found[6].labels);
}

TEST(KMeans, ReportsTheErrorAboutTheMean) {
    const Matrix series = plantedGroups();
    double error = 0;
    for (const auto& column : series.colwise()) {
        error += textbookSquare(column, series.rowwise().mean());
    }
    EXPECT_NEAR(dtwKMeans(series, std::array{1}, {}, {}).front().error, error, 1e-8);
}

TEST(KMeans, LeavesNoClusterEmptyEvenIfTheSeriesAreEqual) {
    EXPECT_THAT(dtwKMeans(Matrix::Ones(5, 3), std::array{3}, {}, {}).front().labels,
                testing::ElementsAre(0, 1, 2));
}

TEST(Mic, MatchesTheAuthorsProgram) {
    const Eigen::ArrayXd i = Eigen::ArrayXd::LinSpaced(200, 0, 199);
    const Vector y = (10 * i / 199).sin() + 0.5 * i.square().sin();
    EXPECT_NEAR(maximalInformation((i / 199).matrix(), y), 0.780693923021, 1e-11);
}

TEST(Mic, MatchesMinepyOnTiedValues) {
    const Eigen::ArrayXd i = Eigen::ArrayXd::LinSpaced(500, 0, 499);
    const Eigen::ArrayXd x = (8 * i.square().sin()).round();
    const Vector y = (x.square() / 10 + 3 * i.cube().sin()).round();
    EXPECT_NEAR(maximalInformation(x.matrix(), y), 0.423896019831, 1e-11);
}

TEST(Mic, IsOneForAFunctionAndZeroForAConstant) {
    const Vector x = Vector::LinSpaced(400, -1, 2);
    EXPECT_NEAR(maximalInformation(x, x.cwiseAbs2()), 1, 1e-4);
    EXPECT_NEAR(maximalInformation(x, Vector::Ones(400)), 0, 1e-12);
}

} // namespace
} // namespace plumbline
