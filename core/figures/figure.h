#pragma once

#include "core/base/calendar.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/project/kept_figure.h"
#include "core/record/dam_view.h"

#include <optional>
#include <string>
#include <vector>

/// A figure is a plain value that says what to draw. A function makes it from a result, on any thread:
///
///     Figure elbowFigure(const Zones& zones) {
///         Panel panel{.x = {.title = Message::tr("Zones"), .scale = Scale::Whole},
///                     .y = {.title = withUnit(Message::tr("Squared distance"), "mm²")}};
///         panel.traces.push_back({.mark = Mark::LineWithMarkers, .x = counts, .y = zones.elbow});
///         panel.guides.push_back({.x = zones.k, .label = Message::tr("Chosen")});
///         return {.title = Message::tr("Elbow curve"), .panels = {panel}};
///     }
///
/// widgets/drawing puts it on the screen or in a file, with the legend, read-out, zoom and theme, and tests
/// assert on its values. See traces.h for the usual pieces, and catalogue.h to offer it on the command line.
namespace plumbline {

/// A colour by its meaning. The theme, or the paper, decides how it looks.
struct Ink {
    enum Role { Series, Text, Muted, Faint, Water, Heat, Concrete, Ground, Good, Warning, Alert };

    Role role = Series;
    /// With Series, one of `seriesInks` colours, each with a marker shape of its own. With other roles, the
    /// shape alone.
    int index = 0;
    std::optional<int>
        colour; ///< These three are the user's choices, in place of the role's and the index's.
    std::optional<Marker> marker;
    std::optional<Dash> dash;
    bool operator==(const Ink&) const = default;
};

/// This many series differ in colour and in marker, and in grey by their tone and dashes.
inline constexpr int seriesInks = 20;

inline Ink seriesInk(int index) {
    return {Ink::Series, index};
}

enum class Mark {
    Line, ///< Through the samples in order. It breaks at a missing y.
    LineWithMarkers,
    Markers,
    Dots,           ///< Small markers, for many readings.
    Band,           ///< From y to `upper`.
    Area,           ///< The polygon that the samples outline.
    Bars,           ///< From 0 up to y, at x.
    Stems,          ///< The same as hairlines, for many: daily rain.
    HorizontalBars, ///< From 0 across to x, at y.
    Box,            ///< See boxTrace().
    Cells,          ///< A heat map: a cell at each (x, y), a unit high, coloured by `shades`.
    Text            ///< The `labels` alone, centred on the samples.
};

enum class Stroke { Solid, Dashed, Dotted, Thin, Heavy };

struct Trace {
    /// In the legend, the read-out and exported values. Traces of one name share an entry in the legend.
    Message name;
    Mark mark = Mark::Line;
    Ink ink;
    Stroke stroke = Stroke::Solid;
    std::vector<double> x; ///< Days on a calendar axis; 0, 1, … on an axis of categories.
    std::vector<double> y;
    /// The next four are empty, or have an entry for each sample.
    std::vector<double> upper;
    std::vector<double> shades;  ///< Colours markers, bars or cells by the figure's `shading`.
    std::vector<Message> labels; ///< Placed so that none overlaps another; left out where there is no room.
    std::vector<std::string> points; ///< The measuring point that a click on the sample selects.
    double width = 0.7;              ///< Of a bar or a box, in the axis's units.
    double cellWidth = 1;
    bool landmarks = false; ///< A few of its ink's markers along a line tell it from many others.
    bool inLegend = true;
    bool scenery = false; ///< Drawn, but neither read out nor exported as values.
};

/// Year counts the days of any year from 1, and names the months.
enum class Scale { Linear, Whole, Logarithmic, Calendar, Year, Categories, Hidden };

struct Axis {
    Message title; ///< With its unit; see withUnit(). A calendar axis needs none.
    Scale scale = Scale::Linear;
    std::vector<Message> categories; ///< At 0, 1, …
    std::optional<double> from;      ///< An end that is not set fits the data.
    std::optional<double> to;
    bool reversed = false;
};

/// A line right across a panel, at x or at y: an event, a limit, zero.
struct Guide {
    std::optional<double> x;
    std::optional<double> y;
    Message label;
    Ink ink{Ink::Muted};
    Stroke stroke = Stroke::Dashed;
    /// If set, the user can drag a guide at x, and FigureView::guideMoved() reports this name.
    std::string handle;
};

/// A shaded stretch of the x axis, such as a period.
struct Span {
    double from = 0;
    double to = 0;
    Message label;
    Ink ink{Ink::Muted};
};

struct Panel {
    Message title;
    Axis x;
    Axis y;
    std::vector<Trace> traces; ///< Later ones lie on top.
    std::vector<Guide> guides;
    std::vector<Span> spans;
    double height = 1;        ///< Relative to the other rows.
    bool equalScales = false; ///< A unit is as long on x as on y.
    std::optional<Backdrop> backdrop;
    std::vector<Panel> insets; ///< At most one, which is drawn in room that is made above the samples.
};

enum class Ramp { Sequential, Diverging, Seasons };

/// The colour scale of the traces' `shades`. Seasons run from 0 in January to 12.
struct Shading {
    Message title;
    double from = 0;
    double to = 1;
    Ramp ramp = Ramp::Sequential;
};

struct Figure {
    Message title;
    /// Row by row. Panels of one column that have the same x axis share it, and zoom together.
    std::vector<Panel> panels;
    int columns = 1;
    std::optional<Shading> shading;
    std::vector<Message> notes; ///< Sentences below the panels.
    bool published = false;     ///< It shows a run of the `published` protocol, and says so.
    /// Whole figures, in place of panels, which paper sets side by side in `columns`.
    std::vector<Figure> parts;
    LegendPlace legend = LegendPlace::Above;
    bool grid = true;
    std::string font; ///< This and its size, in points, are for paper.
    double fontSize = FigureChoices{}.fontSize;

    /// The first trace with that English name, for tests. Throws std::out_of_range if there is none.
    const Trace& trace(std::string_view name) const;
};

/// Drops the samples at the places for which `kept` is false.
void keepSamples(Trace& trace, const std::vector<bool>& kept);

/// The traces that a legend lists: the first of each name.
std::vector<const Trace*> legendOf(const Figure& figure);

/// The figure with its calendar axes, and the samples on them, cut to the days of `window`.
Figure within(Figure figure, DayRange window);

} // namespace plumbline
