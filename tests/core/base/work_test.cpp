#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "tests/support/errors.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

struct Tally : ProgressListener {
    bool cancelled() const override { return stop; }
    void advanced(double share) override { done += share; }

    std::atomic<bool> stop = false;
    std::atomic<double> done = 0;
};

TEST(Progress, ParallelPartsSumToTheWhole) {
    Tally tally;
    const Progress progress(tally);
    parallelFor(
        8, [&](std::ptrdiff_t index) { progress.part(1.0 / 8).advance(0.3 * static_cast<double>(index)); });
    EXPECT_NEAR(tally.done, 1, 1e-12);
}

TEST(Progress, CancellingUnwindsParallelWork) {
    Tally tally;
    tally.stop = true;
    const Progress progress(tally);
    EXPECT_THROW(parallelFor(4, [&](std::ptrdiff_t) { progress.advance(0.1); }), Cancelled);
}

TEST(ParallelFor, ReportsTheFirstFailureWhateverTheOrder) {
    const auto failFromThree = [](std::ptrdiff_t index) {
        if (index >= 3) {
            throw Error(Message::tr("%1").arg(index));
        }
    };
    EXPECT_EQ(errorOf([&] { parallelFor(100, failFromThree); }), "3");
}

TEST(Message, UsersTextIsNeverSearchedForPlaces) {
    EXPECT_EQ(Message::tr("%1 and %2").arg("%2").arg(12345.678).english(), "%2 and 12346");
}

} // namespace
} // namespace plumbline
