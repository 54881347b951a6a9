#pragma once

#include "core/study/run.h"

namespace plumbline {

/// What a model expects as one load varies.
struct ResponseCurve {
    Message label;
    Vector x; ///< Increasing.
    Vector expected;
    Vector lower; ///< The 95% band.
    Vector upper;
};

/// A dam remembers its loads, so a curve needs their past. It is a usual year that repeats: each load follows
/// the annual harmonic of its calibration, and the level stands still. The year is the one after calibration,
/// with the irreversible part, if the model has one, held as it was at the start.
struct Responses {
    /// Against the level, to a tenth of its range beyond experience: in the coldest and the warmest season,
    /// or without air temperature on 15 January and 15 July. Empty if the model reads no level, or that never
    /// changed.
    std::vector<ResponseCurve> toLevel;
    /// At the median level, against the air temperature as the year warms and as it cools. Without air
    /// temperature, one curve against the month, from 0 at New Year to 12.
    std::vector<ResponseCurve> toSeason;

    struct Range {
        double lowest = 0;
        double highest = 0;
    };
    /// On the days of the calibration readings; nothing if the model does not read that load.
    std::optional<Range> levels;
    std::optional<Range> temperatures;
    double medianLevel = missing;
};

/// Whether the run is causal and reads the loads alone.
bool hasResponses(const Run& run);

/// `point` is one of the run's. Throws Error unless hasResponses().
Responses responsesOf(const Run& run, const Record& record, const std::string& point,
                      const Progress& progress);

} // namespace plumbline
