#include "core/models/kernel/lssvm_system.h"
#include "core/models/scaling.h"
#include "tests/core/models/samples.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

/// The gravity-dam paper's single system, with one equation for each reading and for each target.
/// Returns the predictions at the inputs.
Matrix denseLssvm(const Matrix& inputs, const Matrix& targets, const LssvmOptions& options) {
    const Index days = targets.rows();
    const Index m = targets.cols();
    Matrix expansion = Matrix::Zero(targets.size(), targets.size() + m);
    for (Index i = 0; i < targets.size(); ++i) {
        for (Index j = 0; j < targets.size(); ++j) {
            const double distance = (inputs.row(i % days) - inputs.row(j % days)).squaredNorm();
            const double own = i / days == j / days ? static_cast<double>(m) / options.coupling : 0;
            expansion(i, j) = (1 + own) * std::exp(-options.width * distance);
        }
        expansion(i, targets.size() + i / days) = 1;
    }
    Matrix system = Matrix::Zero(expansion.cols(), expansion.cols());
    system.topRows(targets.size()) = expansion;
    system.bottomLeftCorner(m, targets.size()) = expansion.rightCols(m).transpose();
    system.diagonal().head(targets.size()).array() += 1 / options.penalty;
    Vector right(system.rows());
    right << targets.reshaped(), Vector::Zero(m);
    const std::vector<Index> kept = completeRows(right);
    const Vector solution = leastSquares(system(kept, kept), Vector(right(kept)));
    return Vector(Matrix(expansion(Eigen::all, kept)) * solution).reshaped(days, m);
}

Sample withGaps(Sample sample) {
    for (Index row = 0; row < sample.targets.rows(); ++row) {
        sample.targets(row, row % 2) = missing;
    }
    return sample;
}

void expectAgreementWithDenseSolve(const Sample& sample) {
    const Scaling outputs = Scaling::standardising(sample.targets);
    const Matrix expected =
        outputs.undo(denseLssvm(Scaling::toUnitRange(sample.inputs()).apply(sample.inputs()),
                                outputs.apply(sample.targets), {5, 0.7, 1.5}));
    const Fit fit =
        fitWith(*regressorFor("lssvm", true), sample,
                {{"time-scale", 1}, {"lssvm.penalty", 5}, {"lssvm.coupling", 0.7}, {"lssvm.width", 1.5}});
    EXPECT_LT((predictionsOf(fit, sample) - expected).cwiseAbs().maxCoeff(), 1e-5);
}

TEST(Lssvm, AgreesWithThePapersSingleSystem) {
    expectAgreementWithDenseSolve(damLikeSample(40, 3, 0.5));
    expectAgreementWithDenseSolve(damLikeSample(40, 1, 0.5));
}

TEST(Lssvm, UsesEveryReadingOfPointsThatAreNeverReadTogether) {
    const Sample sample = withGaps(damLikeSample(40, 3, 0.5));
    expectAgreementWithDenseSolve(sample);
    EXPECT_THAT(fitWith(*regressorFor("lssvm"), sample).log.notes.at(0).english(),
                testing::HasSubstr("80 readings on 40 days; all the points were read on 0"));
}

TEST(Lssvm, HasMultipliersThatSumToZero) {
    const Sample sample = damLikeSample(40, 3);
    const LssvmSolution solution = solveLssvm(sample.inputs() / 100, sample.targets, {}, Progress{});
    EXPECT_LT(solution.multipliers.colwise().sum().norm(), 1e-10);
    EXPECT_GT(solution.multipliers.norm(), 1);
}

TEST(Lssvm, WithOneTargetDependsOnOnePenaltyAlone) {
    const Sample sample = damLikeSample(40);
    const auto multipliers = [&](double penalty, double coupling) {
        return solveLssvm(sample.inputs() / 100, sample.targets, {penalty, coupling}, Progress{}).multipliers;
    };
    EXPECT_TRUE(multipliers(3, 1).isApprox(multipliers(2, 0.5))); // C = γ(1 + 1/λ) = 6.
}

TEST(Lssvm, TrialsMatchExactFitsAndRefiningNeverLoses) {
    const Sample all = damLikeSample(200, 2, 0.3);
    const Sample training = rowsBetween(all, 0, 150);
    const Sample validation = rowsBetween(all, 150, 200);
    const auto regressor = regressorFor("lssvm");
    const auto objective = regressor->prepare(training, validation, {});
    for (const double width : {0.01, 1.0, 10.0}) {
        const Parameters trial = parametersWith(*regressor, {{"lssvm.penalty", 8}, {"lssvm.width", width}});
        const double exact = errorOn(fitWith(*regressor, training, trial), validation);
        EXPECT_NEAR(objective->evaluate(trial, Progress{}).error, exact, 1e-4 * exact);
        const Parameters refined =
            objective->refine(trial, std::vector{regressor->parameters().at(2)}, Progress{});
        EXPECT_LE(errorOn(fitWith(*regressor, training, refined), validation), exact);
        EXPECT_EQ(refined.at("lssvm.penalty"), 8);
    }
}

TEST(Thinning, KeepsTheWholeSpanAndARarelyReadPoint) {
    Sample sample = damLikeSample(1000, 2);
    sample.targets.col(1).setConstant(missing);
    sample.targets.col(1)(Eigen::seqN(3, 10, 100)).setOnes();
    std::vector<Message> notes;
    const Sample kept = thinned(sample, 100, notes);
    EXPECT_THAT(kept.days.size(), testing::AllOf(testing::Gt(85), testing::Le(100)));
    EXPECT_EQ(kept.days.front(), sample.days.front());
    EXPECT_EQ(kept.days.back(), sample.days.back());
    EXPECT_EQ(completeRows(kept.targets).size(), 10);
    EXPECT_EQ(notes.size(), 1);
}

} // namespace
} // namespace plumbline
