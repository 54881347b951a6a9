#pragma once

#include "core/base/numbers.h"

/// The spectrum that SMVMD works on. It extends N samples to 2N by a sign-flipped mirror, and the Fourier
/// transform of such a signal is its sine transform: real, and half the work.
namespace plumbline {

/// Of each column. Row j is the frequency (j + 1) / 2N cycles a sample; the mirror leaves nothing at zero.
Matrix sineTransform(Matrix signal);
Matrix inverseSineTransform(Matrix spectrum);
/// The frequency of each row of the transform of so many samples.
Vector frequenciesOf(Index samples);

/// The mirror forces every mode to zero half a sample beyond each end. This is the straight line to subtract
/// first, so that the signal is zero there too: it joins the values that lines through the first and the last
/// 15 samples reach at −½ and N − ½.
Matrix endLine(const MatrixView& signal);

} // namespace plumbline
