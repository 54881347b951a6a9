#include "tests/core/models/samples.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

Parameters smallNetwork(Parameters changes) {
    changes.insert({{"net.units", 6}, {"net.filters", 6}, {"net.window", 5}});
    return changes;
}

TEST(Network, CountsEveryStepWhenPatienceIsOff) {
    const Sample all = damLikeSample(140);
    const Sample validation = rowsBetween(all, 100, 140);
    const Fit fit =
        fitWith(*regressorFor("cnn-bigru-am"), rowsBetween(all, 0, 100),
                smallNetwork({{"net.epochs", 7}, {"net.batch", 24}, {"net.patience", 0}}), &validation);
    EXPECT_EQ(fit.optimizerSteps, 7 * 5);
    EXPECT_EQ(fit.log.validationLoss.size(), 7);
    EXPECT_EQ(fit.settled.at("net.epochs"), 7);
}

TEST(Network, StopsEarlyOnNoiseAndKeepsItsBestEpoch) {
    const Sample all = damLikeSample(140, 1, 100);
    const Sample training = rowsBetween(all, 0, 100);
    const Sample validation = rowsBetween(all, 100, 140);
    const auto regressor = regressorFor("gru");
    const Fit fit =
        fitWith(*regressor, training, smallNetwork({{"net.epochs", 500}, {"net.patience", 3}}), &validation);
    const std::vector<double>& loss = fit.log.validationLoss;
    const auto best = std::ranges::min_element(loss) - loss.begin() + 1;
    EXPECT_EQ(fit.settled.at("net.epochs"), best);
    EXPECT_EQ(loss.size(), best + 3);
    EXPECT_EQ(predictionsOf(fit, all),
              predictionsOf(fitWith(*regressor, training, smallNetwork(fit.settled)), all));
}

TEST(Network, LearnsFromAnEarlierDayOfItsWindow) {
    Sample sample = damLikeSample(400);
    FactorTable table = *sample.table;
    Random random(Seed{5});
    std::ranges::generate(table.values.reshaped(), [&] { return random.normal(); });
    sample.table = table;
    sample.targets.bottomRows(397) = table.values.col(0).head(397);
    sample = rowsBetween(sample, 3, 400);
    const Fit fit = fitWith(*regressorFor("cnn-bigru-am", true), sample,
                            smallNetwork({{"net.epochs", 60}, {"net.rate", 0.01}, {"net.half-life", 0}}));
    EXPECT_LT(errorOn(fit, sample), 0.2); // The target is a factor of three days before.
    ASSERT_EQ(fit.log.attention.size(), 5);
    EXPECT_NEAR(asVector(fit.log.attention).sum(), 1, 1e-5);
}

TEST(Network, SharesAttentionAmongPooledDays) {
    const Fit fit =
        fitWith(*regressorFor("cnn-bigru-am"), damLikeSample(60), smallNetwork({{"net.pooling", 2}}));
    const std::vector<double>& days = fit.log.attention;
    EXPECT_THAT(days, testing::ElementsAre(0, days.at(2), testing::Gt(0), days.at(4), testing::Gt(0)));
}

TEST(Network, NamesTheRemedyWhenItCannotTrain) {
    const auto failure = [](const char* name, const Parameters& changes) {
        return errorOf([&] { fitWith(*regressorFor(name), damLikeSample(100), changes); });
    };
    EXPECT_THAT(failure("bpnn", {{"net.rate", 10}}), testing::HasSubstr("diverged"));
    EXPECT_THAT(failure("lstm", {{"net.rate", 10}}), testing::HasSubstr("diverged"));
    EXPECT_THAT(failure("gru", {{"net.window", 120}}), testing::HasSubstr("lower net.window"));
    EXPECT_THAT(failure("cnn-bigru-am", {{"net.pooling", 17}}), testing::HasSubstr("Lower net.pooling"));
}

TEST(Network, PlotsItsLossAndStopsWhenCancelled) {
    struct Watcher : ProgressListener {
        bool cancelled() const override { return epochs == 3; }
        void plotted(const CurvePoint& point) override {
            epochs += point.curve == Curve::TrainingLoss ? 1 : 0;
        }
        int epochs = 0;
    } watcher;
    const auto regressor = regressorFor("gru");
    EXPECT_THROW(regressor->fit(damLikeSample(60), {parametersWith(*regressor)}, Progress(watcher)),
                 Cancelled);
    EXPECT_EQ(watcher.epochs, 3);
}

} // namespace
} // namespace plumbline
