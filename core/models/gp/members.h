#pragma once

#include "core/models/gp/blocks.h"
#include "core/models/gp/design.h"

namespace plumbline::gp {

/// A point's calibration readings, ready for each member to fit.
struct Calibration {
    Calibration(const FactorTable& table, std::span<const Day> read, const VectorView& values);

    std::span<const Day> days;
    Vector readings;
    Design design;
    Matrix functions; ///< A row for each reading.
    Blocks blocks;
    /// The numbers of blocks after which back-tests start, increasing: up to twelve, half a year apart or a
    /// tenth of a short record, and none in its first two fifths.
    std::vector<Index> origins;
};

/// One view of the point. Its weights are those of the whole design, and 0 for the terms that it does
/// without.
struct Member {
    double prior = 1; ///< Its share of the blend among members that forecast equally well.
    Posterior posterior;
    std::vector<Estimate> atOrigins;
    std::vector<Anomaly> anomalies; ///< Among the blocks.
};

/// Five views, from a full physical model to a constant. The first is the one to use if none can be tested.
std::vector<Member> fitMembers(const Calibration& calibration, const Progress& progress);

} // namespace plumbline::gp
