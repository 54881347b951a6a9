#pragma once

#include "core/study/run.h"

namespace plumbline {

/// What another tool predicted for one point. The ends of its 95% band are empty if it gave none.
struct ForeignPredictions {
    std::string point;
    DailySeries predicted;
    DailySeries lower;
    DailySeries upper;
    Day calibratedUntil = earliestDay; ///< The last day that its table marks as calibration.
};

struct ImportedRunOptions {
    std::string name;
    Task task = Task::Loads; ///< What the tool looked at, so that it is ranked among its like.
    Protocol protocol = Protocol::Causal;
    /// The tool was calibrated on earlier days. By default the tests follow any that are marked so.
    std::optional<Day> testFrom;
};

/// A run that holds these predictions, on the days that the record has readings for, and no model.
/// Throws Error if a point has no reading on any predicted day of the test.
Run importedRun(const Record& record, std::span<const ForeignPredictions> points,
                const ImportedRunOptions& options);

} // namespace plumbline
