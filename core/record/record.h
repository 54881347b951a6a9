#pragma once

#include "core/record/dam_view.h"
#include "core/record/load.h"
#include "core/record/point.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// Something that happened at the dam, marked on the time axis.
struct Event {
    Day day = 0;
    std::string text;
    std::string point; ///< Empty if it concerns the whole dam.
    PLUMBLINE_STORED(day, text, point)
    bool operator==(const Event&) const = default;
};

/// Points in their order along a wire, a gallery or a plumb line.
struct InstrumentLine {
    std::string name;
    std::vector<std::string> points;
    PLUMBLINE_STORED(name, points)
    bool operator==(const InstrumentLine&) const = default;
};

/// Everything measured at one dam. Copies share their readings.
struct Record {
    std::string name;
    DamType damType = DamType::Arch;
    bool simulated = false;
    std::optional<double> baseLevel; ///< Elevation of the dam's base, m.
    std::vector<Load> loads;
    std::vector<Point> points;
    std::vector<Event> events;
    std::vector<InstrumentLine> lines;
    std::vector<DamView> views;
    PLUMBLINE_STORED(name, damType, simulated, baseLevel, loads, points, events, lines, views)

    /// The first load of that kind, or null.
    const Load* load(LoadKind kind) const;
    Load* load(LoadKind kind);
    /// The load with that name, as nameKey() matches names, or null.
    const Load* findLoad(std::string_view loadName) const;

    /// Null if the user has drawn none. Only a cross-section goes by its section.
    const DamView* findView(Projection projection, std::string_view section = {}) const;

    /// The loads, and then the points.
    std::vector<const Instrument*> instruments() const;
    const Instrument* findInstrument(std::string_view instrumentName) const;
    /// The point or load with that name. Throws an Error that lists them.
    const Instrument& instrument(std::string_view instrumentName) const;
    Instrument& instrument(std::string_view instrumentName);

    /// The point with that name, as nameKey() matches names, or null.
    const Point* findPoint(std::string_view pointName) const;
    /// As findPoint(), but throws an Error that lists the points.
    const Point& point(std::string_view pointName) const;
    Point& point(std::string_view pointName);

    /// Those of instruments().
    std::vector<std::string> seriesNames() const;
    std::vector<std::string> pointNames() const;
    std::vector<std::string> pointNames(const PointFamily& family) const;
    /// The families present, in order of first appearance.
    std::vector<PointFamily> families() const;
    /// From the first reading of any point to the last; nothing if there is none.
    std::optional<DayRange> span() const;
    bool operator==(const Record&) const = default;
};

/// Lets series that were read at the same times share one list of them, in memory and in the file.
void shareEqualTimes(Record& record);

/// What names are compared by: "PL 13-3" and "pl13-3" have one key.
std::string nameKey(std::string_view name);

/// Whether two points are one instrument, recorded twice.
bool areCopies(const Point& one, const Point& other);

} // namespace plumbline
