#pragma once

#include "core/base/calendar.h"
#include "core/base/enum_names.h"

#include <map>
#include <optional>
#include <vector>

namespace plumbline {

enum class Marker { Circle, Square, Triangle, Diamond, Wedge, Star, Cross, Plus, Left, Right };
EnumNames<Marker> namesOf(Marker);

enum class Dash { Solid, Dashed, Dotted, DashDot, LongDash };
EnumNames<Dash> namesOf(Dash);

enum class LegendPlace { Above, Below, None };
EnumNames<LegendPlace> namesOf(LegendPlace);

/// How the user wants one series to look. What is not set stays as the figure has it.
struct SeriesChoices {
    std::optional<int> colour; ///< As 0xRRGGBB.
    std::optional<Marker> marker;
    std::optional<Dash> dash;
    bool hidden = false;
    PLUMBLINE_STORED(colour, marker, dash, hidden)
    bool operator==(const SeriesChoices&) const = default;
};

struct AxisLimits {
    std::optional<double> from;
    std::optional<double> to;
    PLUMBLINE_STORED(from, to)
    bool operator==(const AxisLimits&) const = default;
};

/// What the user has changed about a figure. Words and series go by their English text, so the choices hold
/// in any language, and for as long as the figure has them.
struct FigureChoices {
    std::optional<std::string> title;
    std::optional<std::string> notes;
    std::map<std::string, std::string>
        labels; ///< In place of a series' name, or of an axis's or a panel's title.
    std::map<std::string, SeriesChoices> series;
    std::vector<std::string>
        order; ///< Series that come first, in the legend and along an axis of categories.
    std::map<std::string, AxisLimits> xLimits; ///< By the panel's letter, from "a".
    std::map<std::string, AxisLimits> yLimits;
    LegendPlace legend = LegendPlace::Above;
    bool letters = false; ///< Panels are lettered (a), (b), …
    bool grid = true;
    std::string font;      ///< A family; the program's own if empty.
    double fontSize = 7.5; ///< In points.
    double width = 170;    ///< In millimetres.
    std::optional<double> height;
    bool greyscale = false;
    PLUMBLINE_STORED(title, notes, labels, series, order, xLimits, yLimits, legend, letters, grid, font,
                     fontSize, width, height, greyscale)

    static constexpr double smallestFont = 5;
    static constexpr double largestFont = 24;

    void checkIntact() const;
    bool operator==(const FigureChoices&) const = default;
};

/// A figure that the project keeps by name. It holds no values, so it is drawn afresh from the project.
struct KeptFigure {
    std::string name;
    std::string kind; ///< Of the catalogue. Empty if it is composed of `parts`.
    std::string point;
    std::vector<std::string> runs; ///< Ids. If empty, the point's runs.
    std::optional<Day> from;
    std::optional<Day> to;
    std::vector<Day> dates; ///< This and the next three are as in FigureSubject.
    std::optional<Day> reference;
    std::string line;
    std::vector<std::string> series;
    std::string view; ///< Of a map, as for viewNamed(). If empty, the map's own.
    /// Lettered panels: other kept figures, or kinds that take this one's point, runs and days.
    std::vector<std::string> parts;
    int columns = 2;
    FigureChoices choices;
    PLUMBLINE_STORED(name, kind, point, runs, from, to, dates, reference, line, series, view, parts, columns,
                     choices)

    static constexpr int mostParts = 12;

    void checkIntact() const;
    bool operator==(const KeptFigure&) const = default;
};

} // namespace plumbline
