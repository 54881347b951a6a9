#pragma once

#include "core/record/record.h"

namespace plumbline {

/// Where a point is drawn.
struct MapPlace {
    std::string point;
    double chainage = 0;
    double elevation = 0;
};

/// Points above one another, highest first: a plumb line, or a column of the schematic layout.
struct MapLine {
    std::string name; ///< Their section, or the start that their names share.
    std::vector<MapPlace> places;

    double chainage() const { return places.front().chainage; }
};

struct DamLayout {
    /// No point has a position, so the coordinates count columns and rows.
    bool schematic = false;
    std::vector<MapLine> lines; ///< In order of chainage.
    /// Points that lack a position while others have one.
    std::vector<std::string> unplaced;
};

/// Lays out the points of one family. Without positions, points of one section, or with names such as
/// PL5-1 and PL5-2, form a column.
DamLayout layOutDam(const Record& record, const PointFamily& family);

/// The dam's face, from the left end of the crest down the valley and up to the right end.
struct DamOutline {
    double crest = 0;
    double base = 0;
    double deepest = 0;           ///< The base, or a point in the foundation below it.
    std::vector<double> chainage; ///< Increasing.
    std::vector<double> elevation;

    /// The height of the valley's floor.
    double groundAt(double at) const;
};

/// For a dam that the user has not drawn: the simplest convex valley that holds every point above the base.
/// Some point must have a position.
DamOutline outlineOf(const Record& record);

} // namespace plumbline
