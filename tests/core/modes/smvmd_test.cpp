#include "core/modes/smvmd.h"
#include "core/modes/spectrum.h"
#include "tests/core/modes/signals.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

std::vector<ModeBand> slowestFirst(std::vector<ModeBand> bands) {
    std::ranges::sort(bands, {}, &ModeBand::frequency);
    return bands;
}

TEST(Smvmd, MatchesTheAuthorsProgram) {
    const Vector frequencies{{0.02, 0.12, 0.30}};
    const Matrix amplitudes{{1, 0.5, 0.25}, {0.8, 0, 0.4}, {0, 0.7, 0.3}};
    const Matrix phases{{0, 0.3, 1}, {0.5, 0, 2}, {0, 1.5, 0.7}};
    Matrix signal = Matrix::Zero(1000, 3);
    for (int c = 0; c < 3; ++c) {
        for (int k = 0; k < 3; ++k) {
            signal.col(c).array() +=
                amplitudes(c, k) * tone(1000, 1 / frequencies[k], phases(c, k) + std::numbers::pi / 2);
        }
    }
    const Matrix spectrum = sineTransform(signal);
    const std::vector<ModeBand> bands = slowestFirst(findBands(spectrum, {.count = 3}));
    const std::array centres{0.0201377130, 0.1200786084, 0.3001123218};
    ASSERT_EQ(bands.size(), 3U);
    for (int k = 0; k < 3; ++k) {
        EXPECT_NEAR(bands[k].frequency, centres[k], 1e-10);
        EXPECT_EQ(bands[k].iterations, 24);
    }
    Vector gain = bands[0].gain;
    gain.tail<1>().setZero();
    EXPECT_NEAR(inverseSineTransform(gain.asDiagonal() * spectrum)(500, 0), 1.0002068536, 1e-9);
}

TEST(Smvmd, KeepsTheEndsOfADamLikeSignal) {
    const Matrix signal = damLikeSignal();
    const std::vector<ModeBand> bands = slowestFirst(bandsOfSignal(signal, {.count = 3}));
    EXPECT_NEAR(bands[0].frequency, 0.00266944, 1e-8);
    EXPECT_NEAR(bands[1].frequency, 0.07148780, 1e-8);
    EXPECT_NEAR(bands[2].frequency, 0.19982429, 1e-8);
    const ModeSet set = smvmd(signal, {.count = 3});
    EXPECT_NEAR(set.modes[0](365, 0), 20.697115, 1e-6);
    EXPECT_NEAR(set.modes[0](730, 0), 21.113151, 1e-6);
    EXPECT_TRUE((sumOf(set.modes) + set.remainder).isApprox(signal, 1e-14));
}

TEST(Smvmd, GivesOneModeForASignalWithNoPower) {
    const ModeSet set = smvmd(Matrix::Zero(100, 2), {});
    ASSERT_EQ(set.modes.size(), 1U);
    EXPECT_TRUE(set.modes[0].isZero());
}

} // namespace
} // namespace plumbline
