#pragma once

#include "core/modes/mode_set.h"

/// Successive multivariate variational mode decomposition: takes narrow bands, common to all channels, out of
/// a signal one after another. With one channel it is SVMD.
///
/// Every coefficient of the published update is real and shared by the channels. So a mode is the spectrum
/// times one real gain g(ν), and the iteration needs only the power P(ν) summed over the channels:
///
///     g ← (1 + q²g) / [(1 + q²)(1 + 2q + S)],   ω ← Σνg²P / Σg²P,   q = α(ν − ω)²
///
/// S = Σ 1/q² over the modes already taken keeps the new one away from them, and α climbs from 1 to its final
/// value. The arch-dam paper sets the multiplier's step to zero, so there is no multiplier here.
namespace plumbline {

struct SmvmdOptions {
    int count = 4;       ///< The most modes to take. Noise alone would yield 30 and more.
    double alpha = 1000; ///< The final penalty on bandwidth.
};

struct ModeBand {
    double frequency = 0; ///< The centre ω, in cycles a sample.
    Vector gain;          ///< For each row of the spectrum.
    int iterations = 0;
    bool converged = false;
};

/// The bands of a sineTransform(), in the order in which they are taken. There is always at least one.
std::vector<ModeBand> findBands(const MatrixView& spectrum, const SmvmdOptions& options);

/// Where the iteration leaves the gains of bands with these centres, on a spectrum of another length.
std::vector<ModeBand> settledBands(std::vector<ModeBand> bands, double alpha, Index samples);

/// Splits a signal by bands. Unlike the paper, it takes out the endLine() and returns it in the slowest mode.
ModeSet splitByBands(const MatrixView& signal, std::vector<ModeBand> bands);

/// The bands of a signal without its end line.
std::vector<ModeBand> bandsOfSignal(const MatrixView& signal, const SmvmdOptions& options);

/// The signal needs at least two samples and no gaps.
ModeSet smvmd(const MatrixView& signal, const SmvmdOptions& options);

} // namespace plumbline
