#pragma once

#include "core/base/progress.h"
#include "core/modes/mode_set.h"

namespace plumbline {

struct MemdOptions {
    int count = 4; ///< The most modes. The slowest holds all that is left after the others.
    int mostSifts = 1000;
};

/// Multivariate empirical mode decomposition (Rehman and Mandic, 2010). With one channel it is EMD.
///
/// The signal is projected on 64 directions of a Hammersley set, or on two for each channel if that is more.
/// Splines through its values at each projection's maxima and minima are its envelopes. Sifting subtracts
/// their mean until that is small beside their width, and what stays is the fastest mode. The modes sum to
/// the signal, so the remainder is zero. The signal must have no gaps.
ModeSet memd(const MatrixView& signal, const MemdOptions& options, const Progress& progress);

} // namespace plumbline
