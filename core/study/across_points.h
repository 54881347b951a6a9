#pragma once

#include "core/study/comparison.h"

namespace plumbline {

/// One run's test scores, averaged over the points that are read in one unit.
struct MeanScores {
    StoredRun stored;
    std::string unit;
    int points = 0;
    double rmse = 0;
    double mae = 0;
    double r2 = 0;
    double gain = 0; ///< Over the reference; see improvement().
    double coverage = 0;
    std::string reference; ///< A run's id.
};

/// Unit by unit, and then contest by contest. So that the means can be compared, they are for the runs that
/// test several of the points, and on the points that all of those test. Empty if that leaves under two
/// points. `reference` is a run's id, or empty for each contest's own.
std::vector<MeanScores> meanScores(const std::vector<StoredRun>& runs, const std::vector<std::string>& points,
                                   const Record& record, const std::string& reference = {});

} // namespace plumbline
