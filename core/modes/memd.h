#pragma once

#include "core/base/progress.h"
#include "core/modes/mode_set.h"

namespace plumbline {

/// The mean of the envelopes may exceed `usual` times their half-width on a `share` of the samples, and
/// `largest` times it on none.
struct SiftRule {
    double share = 0;
    double usual = 0;
    double largest = 0;
    PLUMBLINE_STORED(share, usual, largest)
};

struct MemdOptions {
    int count = 4; ///< The most modes. The slowest holds all that is left after the others.
    int mostSifts = 1000;
    int fewestDirections = 64;
    SiftRule oneChannel{0.05, 0.05, 0.5};
    SiftRule manyChannels{0.075, 0.075, 0.75};
    PLUMBLINE_STORED(count, mostSifts, fewestDirections, oneChannel, manyChannels)
};

/// Multivariate empirical mode decomposition (Rehman and Mandic, 2010). With one channel it is EMD.
///
/// The signal is projected on 64 directions of a Hammersley set, or on two for each channel if that is more.
/// Splines through its values at each projection's maxima and minima are its envelopes. Sifting subtracts
/// their mean until that is small beside their width, and what stays is the fastest mode. The modes sum to
/// the signal, so the remainder is zero. The signal must have no gaps.
ModeSet memd(const MatrixView& signal, const MemdOptions& options, const Progress& progress);

} // namespace plumbline
