#pragma once

#include "core/factors/timeline.h"

namespace plumbline {

struct LagCurve {
    std::vector<double> cosines; ///< For each lag from 0 to `longestLag` days.
    int lag = 0;                 ///< Where the cosine is largest in size.
    double cosine = 0;           ///< There. Negative if warming lowers the reading.
    bool atEdge = false;         ///< The peak is at the longest lag tried, so the true one may be longer.
    std::optional<int> mirror;   ///< A larger peak that was set aside as the half-year mirror of this one.
};

/// How long a point takes to answer the air: the gravity-dam paper's sliding cosine match.
///
/// For each lag ℓ, the cosine between y(t) and T(t − ℓ), over the days on which every lag is known. Unlike
/// the paper, it centres both and takes the largest size, or it would fail wherever warming lowers the
/// reading.
///
/// Half a year on, the seasons match as well with the opposite sign. So a reading that peaks just ahead of
/// the air would get a lag of nearly half a year and the wrong sign. A late peak is therefore set aside if
/// the first quarter of a year holds an opposite one of nine tenths its size.
///
/// The reservoir has a season too, which this mistakes for the air's. Any columns of `regressedOut`, with a
/// row for each day, are first removed from both by least squares. With none, this is the paper's lag.
/// Throws Error if too few days remain, or if the readings or the air never change.
LagCurve temperatureLag(std::span<const Day> days, const VectorView& readings, const Timeline& air,
                        const MatrixView& regressedOut);

} // namespace plumbline
