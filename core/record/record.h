#pragma once

#include "core/record/point.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

enum class DamType { Arch, Gravity };
EnumNames<DamType> namesOf(DamType);

/// Something that happened at the dam, marked on the time axis.
struct Event {
    Day day = 0;
    std::string text;
    std::string point; ///< Empty if it concerns the whole dam.
    PLUMBLINE_STORED(day, text, point)
    bool operator==(const Event&) const = default;
};

/// Everything measured at one dam. Copies share their readings.
struct Record {
    std::string name;
    DamType damType = DamType::Arch;
    bool simulated = false;
    std::optional<double> baseLevel; ///< Elevation of the dam's base, m.
    std::optional<Instrument> level; ///< Reservoir level, m.
    std::optional<Instrument> air;   ///< Air temperature, °C.
    std::vector<Point> points;
    std::vector<Event> events;
    PLUMBLINE_STORED(name, damType, simulated, baseLevel, level, air, points, events)

    /// The point with that name, as nameKey() matches names, or null.
    const Point* findPoint(std::string_view pointName) const;
    /// As findPoint(), but throws an Error that lists the points.
    const Point& point(std::string_view pointName) const;
    Point& point(std::string_view pointName);

    std::vector<std::string> pointNames() const;
    std::vector<std::string> pointNames(PointKind kind) const;
    /// The kinds of point present, in order of first appearance.
    std::vector<PointKind> kinds() const;
    /// From the first reading of any point to the last; nothing if there is none.
    std::optional<DayRange> span() const;
    bool operator==(const Record&) const = default;
};

/// What names are compared by: "PL 13-3" and "pl13-3" have one key.
std::string nameKey(std::string_view name);

/// Whether two points are one instrument, recorded twice.
bool areCopies(const Point& one, const Point& other);

} // namespace plumbline
