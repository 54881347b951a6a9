#include "core/modes/envelopes.h"
#include "core/modes/memd.h"
#include "tests/core/modes/signals.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

TEST(Extrema, CountAPlateauOnceAndMirrorTheEnds) {
    Extrema extrema;
    ASSERT_TRUE(extrema.find(std::array{1.0, 2.0, 0.0, 3.0, 3.0, 3.0, -1.0, 2.0, -5.0}));
    EXPECT_THAT(extrema.maxima(), ElementsAre(Knot{-5, 7}, Knot{-2, 4}, Knot{1, 1}, Knot{4, 4}, Knot{7, 7},
                                              Knot{9, 7}, Knot{12, 4}));
    EXPECT_THAT(extrema.minima(),
                ElementsAre(Knot{-4, 6}, Knot{0, 2}, Knot{2, 2}, Knot{6, 6}, Knot{8, 8}, Knot{10, 6}));
    EXPECT_FALSE(extrema.find(std::array{0.0, 1.0, 1.0, 0.0, 2.0}));
}

TEST(Envelopes, MatchScipysSplines) {
    const std::array values{1.0, 2.0, 0.0, 3.0, 3.0, 3.0, -1.0, 2.0, -5.0};
    Matrix signal = Matrix::Zero(channelBlock, 9);
    signal.row(5) = asVector(values);
    Extrema extrema;
    extrema.find(values);
    Envelopes envelopes(channelBlock, 9);
    envelopes.add(signal, extrema);
    EXPECT_NEAR(envelopes.sum(5, 3), 3.036030571984, 1e-10);
    EXPECT_NEAR(envelopes.width[8], 6.876572958501, 1e-10);
}

TEST(Memd, SeparatesTwoTonesAtOneIndexInEveryChannel) {
    for (const Index channels : {1, 2, 3, 9}) {
        Matrix fast(600, channels);
        Matrix slow(600, channels);
        for (Index c = 0; c < channels; ++c) {
            fast.col(c) = (1 + 0.1 * c) * tone(600, 9, c);
            slow.col(c) = 2 * tone(600, 47, 0.7 * c);
        }
        const ModeSet set = memd(fast + slow, {}, {});
        EXPECT_LT((sumOf(set.modes) - fast - slow).cwiseAbs().maxCoeff(), 1e-12);
        ASSERT_GE(set.modes.size(), 2U);
        for (Index c = 0; c < channels; ++c) {
            EXPECT_GT(correlation(set.modes.rbegin()[0].col(c), fast.col(c)), 0.97) << channels;
            EXPECT_GT(correlation(set.modes.rbegin()[1].col(c), slow.col(c)), 0.97) << channels;
        }
    }
}

TEST(Memd, SumsToAnyShortOrStepwiseSignal) {
    Random random({2});
    for (int trial = 0; trial < 300; ++trial) {
        const Index samples = 1 + random.index(30);
        const Matrix signal =
            Matrix::NullaryExpr(samples, 1 + trial % 4, [&] { return std::round(random.normal()); });
        const ModeSet set = memd(signal, {.mostSifts = 5}, {});
        EXPECT_LT((sumOf(set.modes) - signal).cwiseAbs().maxCoeff(), 1e-10);
    }
}

} // namespace
} // namespace plumbline
