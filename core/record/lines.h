#pragma once

#include "core/record/record.h"

/// How a dam's points belong together: in instrument systems, and along lines.
namespace plumbline {

struct InstrumentSystem {
    std::string id; ///< The same in every language.
    Message label;
    std::vector<std::string> points;
};

/// In order of first appearance. Points of no stated system form one for each kind.
std::vector<InstrumentSystem> systemsOf(const Record& record);

/// The lines that the user has made, and then those proposed for the points that are on none of them.
///
/// A proposed line holds points of one system, kind and unit whose names share a stem, as EX1-1 and EX1-2 or
/// UP1 and UP2 do. Where their positions fill a plane, they are parted by elevation or by section.
std::vector<InstrumentLine> linesOf(const Record& record);

/// The line of that name. Throws an Error that lists the lines.
InstrumentLine lineNamed(const Record& record, std::string_view name);
/// The first line that holds the point, if any.
std::optional<InstrumentLine> lineThrough(const Record& record, std::string_view point);

/// The coordinate in which some points lie farthest apart, or Order if one of them lacks it.
enum class Course { Chainage, Elevation, Offset, Order };
Course courseOf(const Record& record, const std::vector<std::string>& points);
/// Nothing for Course::Order.
std::optional<double> coordinateOf(const Position& position, Course course);

} // namespace plumbline
