#include "core/base/packing.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "tests/core/study/runs.h"
#include "tests/support/libtorch.h"
#include "tests/support/small_dam.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

/// The rules of evaluation, checked for each built-in recipe on its own irregular record.
class EveryRecipe : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        const Seed seed = Seed{}.derive(GetParam());
        m_random = Random(seed);
        m_record = smallDam({.seed = seed, .days = 240, .interval = 3});
        addFurtherLoads(m_record, seed);
        m_request = quickRequest(GetParam());
        if (m_request.recipe.joint) {
            m_request.targets = {"A", "B"};
        }
        m_request.testFrom = m_record.span()->last - 50;
        m_run = trainAfresh(m_record, m_request);
    }

    void TearDown() override { setThreadCount(0); }

    void expectSameUpTo(Day last, const plumbline::Run& other) const {
        const Predictions before = m_run.points[0].predictions().within({earliestDay, last});
        const Predictions after = other.points[0].predictions().within({earliestDay, last});
        ASSERT_EQ(before.days, after.days);
        ASSERT_GE(before.days.back(), m_run.periods.test.first);
        EXPECT_TRUE(before.predicted == after.predicted)
            << (before.predicted - after.predicted).cwiseAbs().maxCoeff();
        EXPECT_TRUE(before.upper == after.upper);
    }

    /// Changes the readings after a day, and removes some, so that gaps close differently.
    void disturbAfter(Day last, Instrument& instrument, double removed) {
        changeReadings(instrument, [&](Day day, double value) {
            return day <= last                    ? value
                   : m_random.uniform() < removed ? missing
                                                  : value + 5 * m_random.normal();
        });
    }

    void checkTheFutureIsUnseen() {
        const auto today = static_cast<Day>(m_run.periods.test.first + 10 + m_random.index(30));
        Record changed = m_record;
        for (Load& load : changed.loads) {
            disturbAfter(today, load, 0.2);
        }
        for (Point& point : changed.points) {
            disturbAfter(today, point, 0.2);
        }
        expectSameUpTo(today, trainAfresh(changed, m_request));
    }

    void checkOwnTestReadingsAreUnseen() {
        Record changed = m_record;
        if (m_request.recipe.task() != Task::Forecast) {
            disturbAfter(m_run.periods.test.first - 1, changed.point("A"), 0);
        }
        setThreadCount(1); // The first run had every core, so this also shows that threads change nothing.
        expectSameUpTo(latestDay, trainAfresh(changed, m_request));
    }

    void checkTheStoredRunPredictsTheSame() const {
        const Predictions test = m_run.points[0].predictions().within(m_run.periods.test);
        const Predictions again = predict(unpack<plumbline::Run>(pack(m_run)), m_record, "A", test.days);
        ASSERT_EQ(again.days, test.days);
        EXPECT_LT((again.predicted - test.predicted).cwiseAbs().maxCoeff(), 1e-5);
        EXPECT_LT((again.lower - test.lower).cwiseAbs().maxCoeff(),
                  1e-5 + 1e-4 * (test.upper - test.lower).maxCoeff());
    }

private:
    Random m_random{Seed{}};
    Record m_record;
    RunRequest m_request;
    plumbline::Run m_run;
};

TEST_P(EveryRecipe, LeaksNothingAndRepeats) {
    checkTheFutureIsUnseen();
    checkOwnTestReadingsAreUnseen();
    checkTheStoredRunPredictsTheSame();
}

std::vector<std::string> recipeNames() {
    std::vector<std::string> names;
    for (const Recipe& recipe : builtInRecipes()) {
        if (recipe.layers.empty() || hasLibtorch()) {
            names.push_back(recipe.name);
        }
    }
    return names;
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, EveryRecipe, testing::ValuesIn(recipeNames()), [](const auto& instance) {
    std::string name = instance.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

} // namespace
} // namespace plumbline
