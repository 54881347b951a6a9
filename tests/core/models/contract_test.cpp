#include "core/base/packing.h"
#include "core/base/parallel.h"
#include "tests/core/models/samples.h"
#include "tests/support/errors.h"
#include "tests/support/libtorch.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

const Parameters smallBudgets{
    {"net.units", 6}, {"net.filters", 5}, {"net.window", 4}, {"net.epochs", 2}, {"trees.count", 5}};

/// Calls `check` with copies of a bundle in which one part at a time is damaged.
void forEachDamage(const Bundle& bundle, const std::function<void(const Bundle&)>& check) {
    const Bundle::Content& content = bundle.content();
    if (const auto* map = std::get_if<Shared<Bundle::Map>>(&content)) {
        for (const auto& entry : **map) {
            forEachDamage(entry.second, [&](const Bundle& member) {
                Bundle::Map copy = **map;
                copy[entry.first] = member;
                check(Bundle(Shared(copy)));
            });
        }
    } else if (const auto* list = std::get_if<Shared<Bundle::List>>(&content)) {
        for (std::size_t item = 0; item < (*list)->size(); ++item) {
            forEachDamage((**list)[item], [&](const Bundle& member) {
                Bundle::List copy = **list;
                copy[item] = member;
                check(Bundle(Shared(copy)));
            });
        }
    } else if (const auto* integers = std::get_if<Bundle::Integers>(&content)) {
        for (const std::int64_t value : {-5, 0, 1'000'000}) {
            check(pack(std::vector((*integers)->size(), value)));
        }
    } else if (const auto* reals = std::get_if<Bundle::Reals>(&content)) {
        check(pack(Matrix(Matrix::Ones(reals->rows + 1, reals->columns))));
        check(pack(Matrix(Matrix::Constant(reals->rows, reals->columns, missing))));
    } else if (std::holds_alternative<std::int64_t>(content)) {
        check(pack(-1));
        check(pack(1'000'000'000));
    }
    check(Bundle());
}

class EveryRegressor : public testing::TestWithParam<std::tuple<std::string, bool>> {
protected:
    static Sample sampleFor(std::string_view name) {
        Sample sample = damLikeSample(120);
        FactorTable table = *sample.table;
        table.factors[2].role = name == "last-reading" ? FactorRole::OwnPast : FactorRole::Temperature;
        sample.table = table;
        return sample;
    }

    std::unique_ptr<Regressor> m_regressor = regressorFor(std::get<0>(GetParam()), std::get<1>(GetParam()));
    Sample m_all = sampleFor(std::get<0>(GetParam()));
    Sample m_training = rowsBetween(m_all, 0, 90);
    Fit m_fit = fitWith(*m_regressor, m_training, smallBudgets);
    Matrix m_predictions = predictionsOf(m_fit, m_all);
};

TEST_P(EveryRegressor, PredictsTheSameAfterSavingAndLoading) {
    ASSERT_TRUE(m_predictions.allFinite());
    EXPECT_EQ(predictionsOf({m_regressor->load(m_fit.model->save(), 4, 1)}, m_all), m_predictions);
}

TEST_P(EveryRegressor, RepeatsOnAnyThread) {
    std::array<Matrix, 2> repeats;
    parallelFor(2, [&](Index i) {
        repeats[i] = predictionsOf(fitWith(*m_regressor, m_training, smallBudgets), m_all);
    });
    EXPECT_THAT(repeats, testing::Each(m_predictions));
}

TEST_P(EveryRegressor, PredictsADayWithoutRegardToOthersOrToLaterFactors) {
    Sample day = rowsBetween(m_all, 101, 102);
    FactorTable table = *day.table;
    table.values.bottomRows(18).setConstant(missing);
    day.table = table;
    EXPECT_NEAR(predictionsOf(m_fit, day)(0), m_predictions(101), 1e-12);
    EXPECT_EQ(m_fit.model->predict(table, {}).mean.rows(), 0);
}

TEST_P(EveryRegressor, RefusesADamagedModelOrStillPredictsNumbers) {
    const Bundle saved = m_fit.model->save();
    EXPECT_THROW(m_regressor->load(saved, 2, 1), Error);
    EXPECT_THROW(m_regressor->load(saved, 4, 2), Error);
    forEachDamage(saved, [&](const Bundle& damaged) {
        Fit loaded;
        if (errorOf([&] { loaded.model = m_regressor->load(damaged, 4, 1); }) == "no error") {
            EXPECT_TRUE(predictionsOf(loaded, m_all).allFinite());
        }
    });
}

std::vector<std::string> regressorNames() {
    std::vector<std::string> names;
    std::ranges::transform(regressors(), std::back_inserter(names), &RegressorEntry::name);
    if (!hasLibtorch()) {
        std::erase(names, ownNetworkRegressor);
    }
    return names;
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryRegressor,
                         testing::Combine(testing::ValuesIn(regressorNames()), testing::Bool()));

class NonLinearRegressor : public testing::TestWithParam<const char*> {};

TEST_P(NonLinearRegressor, FollowsTheTrendAndLearnsWhatALineCannot) {
    const Sample all = damLikeSample(500);
    const Sample training = rowsBetween(all, 0, 350);
    const Sample test = rowsBetween(all, 350, 500);
    const Parameters changes{{"net.units", 12}, {"net.filters", 12}, {"net.window", 3}, {"trees.depth", 5}};
    const auto regressor = regressorNamed(GetParam()).make({.guarded = true});
    EXPECT_LT(errorOn(fitWith(*regressor, training, changes), test),
              0.7 * errorOn(fitWith(*regressorFor("linear"), training), test));
}

TEST_P(NonLinearRegressor, ExtrapolatesBeyondTheCalibratedLoads) {
    Sample sample = damLikeSample(100);
    sample.targets = 2 * sample.table->values.col(2) + 5 * sample.table->values.col(3);
    const Fit fit = fitWith(*regressorFor(GetParam()), sample, smallBudgets);
    FactorTable extreme = *sample.table;
    extreme.values.row(99) << 80, 6400, 40, 6;
    EXPECT_NEAR(fit.model->predict(extreme, sample.days).mean(99), 110, 0.01);
}

TEST_P(NonLinearRegressor, AcceptsAConstantTargetAndRefusesTooFewReadings) {
    Sample sample = damLikeSample(60);
    sample.targets.setConstant(4.2);
    const auto regressor = regressorFor(GetParam());
    EXPECT_LT(errorOn(fitWith(*regressor, sample, smallBudgets), sample), 1e-6);
    EXPECT_THAT(errorOf([&] { fitWith(*regressor, rowsBetween(sample, 0, 5)); }),
                testing::HasSubstr("needs at least 8 readings"));
}

INSTANTIATE_TEST_SUITE_P(Guarded, NonLinearRegressor,
                         testing::Values("lssvm", "svm", "svr", "bpnn", "xgboost", "stacking", "cnn-bigru-am",
                                         "gru", "lstm"));

TEST(Registry, ListsTheNamesWhenOneIsUnknown) {
    EXPECT_THAT(errorOf([] { regressorNamed("lasso"); }), testing::HasSubstr("lssvm"));
}

} // namespace
} // namespace plumbline
