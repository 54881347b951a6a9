#pragma once

#include "core/base/numbers.h"
#include "core/study/stage_cache.h"
#include "core/study/zones.h"

namespace plumbline {

enum class Likeness { Mic, Pearson, Dtw };
EnumNames<Likeness> namesOf(Likeness);

struct CorrelationRequest {
    std::vector<std::string> points;
    Likeness measure = Likeness::Mic;
    SeriesScale scale = SeriesScale::Centre; ///< DTW alone depends on it.
    DayRange range;
    PLUMBLINE_STORED(points, measure, scale, range)
};

struct Correlations {
    CorrelationRequest request; ///< Without the points that were left out.
    Matrix values;              ///< Symmetric; `missing` for a pair that shares too few days.
    std::vector<Message> notes;
};

/// DTW compares the period common to all, as the zones do. MIC and Pearson's r compare each pair on the days
/// that both were read; if those are few, on the sparser point's days, with the other interpolated.
Correlations correlate(const Record& record, const CorrelationRequest& request, StageCache& cache,
                       const Progress& progress);

/// The same matrix with each zone's points together, and those without a zone last.
Correlations orderedByZone(const Correlations& correlations, const Zones& zones);

inline constexpr double standardGroupThreshold = 0.9;

/// Groups G1, G2, … of two or more points in which every pair's value exceeds the threshold.
/// The two most alike groups merge first (complete linkage).
std::vector<PointGroup> proposeGroups(const Correlations& correlations, double threshold);

} // namespace plumbline
