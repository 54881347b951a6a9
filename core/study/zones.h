#pragma once

#include "core/base/progress.h"
#include "core/base/seed.h"
#include "core/record/record.h"

#include <map>
#include <optional>

namespace plumbline {

/// How each series is scaled before it is compared with the others.
enum class SeriesScale { None, Centre, Z };
inline EnumNames<SeriesScale> namesOf(SeriesScale /*tag*/) {
    return {{SeriesScale::None, "none", Message::tr("Raw values")},
            {SeriesScale::Centre, "centre", Message::tr("Mean removed")},
            {SeriesScale::Z, "z", Message::tr("Z-scores")}};
}

/// What the user has decided about the zones of one family. It holds for any period.
struct ZoneChoice {
    std::optional<int> k; ///< The elbow's if unset.
    SeriesScale scale = SeriesScale::Centre;
    /// Points moved by hand, each with a point of the zone that it joins.
    std::map<std::string, std::string> moves;
    PLUMBLINE_STORED(k, scale, moves)
    bool operator==(const ZoneChoice&) const = default;
};

/// The zones of one family of points.
struct Zones {
    PointKind kind;
    std::string system;
    std::string channel;
    ZoneChoice choice;
    DayRange period; ///< The common period that was compared.
    int k = 0;
    std::map<std::string, int> zoneOf; ///< Zones count from 1. A point with too few readings has none.
    std::map<std::string, int> found;  ///< As `zoneOf`, before the user's moves.
    std::vector<double> elbow;         ///< The sum of squared DTW distances for k = 1, 2, …
    int elbowK = 0;
    std::vector<Message> notes;
    PLUMBLINE_STORED(kind, system, channel, choice, period, k, zoneOf, found, elbow, elbowK, notes)

    PointFamily family() const { return {kind, system, channel}; }
    std::vector<std::string> members(int zone) const;
    /// Records the choice and applies it. The point must have a zone, and `zone` must be one that was found.
    void move(const std::string& point, int zone);
    void checkIntact() const;
};

/// Points that the user wants to model jointly.
struct PointGroup {
    std::string name;
    std::vector<std::string> points;
    PLUMBLINE_STORED(name, points)
    bool operator==(const PointGroup&) const = default;
};

/// Clusters the points of one family by DTW k-means, on their readings within `range` alone.
/// A point that misses much of the common period does not shrink it, but joins the nearest zone afterwards.
/// Throws Error if k exceeds the number of points, or if no point has enough readings.
Zones findZones(const Record& record, const PointFamily& family, DayRange range, const ZoneChoice& choice,
                Seed seed, const Progress& progress);

} // namespace plumbline
